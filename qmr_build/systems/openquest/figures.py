"""What follows from a sheet's characteristics and skills."""

import math

from qmr_build.model import Library
from qmr_build.model.names import key
from qmr_build.systems.openquest.kinds import Organisation, Sheet

# From a later derivative of the rules, for want of OpenQuest's own table.
_DAMAGE_BANDS = ((10, "-1D6"), (15, "-1D4"), (25, "+0"), (30, "+1D4"))
_PER_FURTHER_DIE = 15


def derived(sheet: Sheet) -> dict[str, int | str]:
    """Works out each field that follows from the characteristics that a sheet has."""
    has, found = sheet.characteristics, dict[str, int | str]()
    if "CON" in has and "SIZ" in has:
        found["hit_points"] = math.ceil((has["CON"] + has["SIZ"]) / 2)
    if "POW" in has:
        found["magic_points"] = has["POW"]
    if "STR" in has and "SIZ" in has:
        found["damage_modifier"] = _damage_modifier(has["STR"] + has["SIZ"])
    return found


def _damage_modifier(total: int) -> str:
    dice = math.ceil((total - _DAMAGE_BANDS[-1][0]) / _PER_FURTHER_DIE)
    return next((modifier for most, modifier in _DAMAGE_BANDS if total <= most), f"+{dice}D6")


def battle_magnitude(sheet: Sheet) -> int | None:
    """Gives a third of POW, or None for a sheet that has no POW."""
    power = sheet.characteristics.get("POW")
    return None if power is None else power // 3


def divine_magnitude(sheet: Sheet, library: Library) -> int:
    """A tenth of the Religion skill of its cult, or else of its best. 100% gives 10."""
    cults = (library.get(membership.cult, Organisation) for membership in sheet.cults)
    skills = [cult.religion_skill for cult in cults if cult and cult.religion_skill]
    skills = skills or [name for name in sheet.skills if key(name).startswith("religion")]
    return max(map(sheet.skill, skills), default=0) // 10
