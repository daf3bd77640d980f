"""What follows from a sheet's characteristics and skills. Each is None where it lacks one."""

import math

from qmr_build.model import Library
from qmr_build.model.names import key
from qmr_build.systems.openquest.kinds import Organisation, Sheet

# From a later derivative of the rules, for want of OpenQuest's own table.
_DAMAGE_BANDS = ((10, "-1D6"), (15, "-1D4"), (25, "+0"), (30, "+1D4"))
_PER_FURTHER_DIE = 15


def _sum(sheet: Sheet, *names: str) -> int | None:
    has = sheet.characteristics
    return sum(has[name] for name in names) if all(name in has for name in names) else None


def hit_points(sheet: Sheet) -> int | None:
    total = _sum(sheet, "CON", "SIZ")
    return None if total is None else math.ceil(total / 2)


def magic_points(sheet: Sheet) -> int | None:
    return _sum(sheet, "POW")


def damage_modifier(sheet: Sheet) -> str | None:
    total = _sum(sheet, "STR", "SIZ")
    if total is None:
        return None
    dice = math.ceil((total - _DAMAGE_BANDS[-1][0]) / _PER_FURTHER_DIE)
    return next((modifier for most, modifier in _DAMAGE_BANDS if total <= most), f"+{dice}D6")


def battle_magnitude(sheet: Sheet) -> int | None:
    power = _sum(sheet, "POW")
    return None if power is None else power // 3


def divine_magnitude(sheet: Sheet, library: Library) -> int:
    """A tenth of the Religion skill of its cult, or else of its best. 100% gives 10."""
    cults = (library.get(membership.cult, Organisation) for membership in sheet.cults)
    skills = [cult.religion_skill for cult in cults if cult and cult.religion_skill]
    skills = skills or [name for name in sheet.skills if key(name).startswith("religion")]
    return max(map(sheet.skill, skills), default=0) // 10
