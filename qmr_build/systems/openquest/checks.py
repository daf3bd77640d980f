"""A sheet's printed figures against those that follow from it."""

import re
from collections.abc import Iterator

from qmr_build.diagnostics import Finding, error
from qmr_build.diagnostics.wording import listed
from qmr_build.load.fields.normalise import MINUS_SIGNS
from qmr_build.model import Library, Ref, check
from qmr_build.model.names import key
from qmr_build.systems.openquest import figures
from qmr_build.systems.openquest.kinds import Organisation, Sheet
from qmr_build.systems.openquest.spells import MAGNITUDE


def rests_on(sheet: Sheet, library: Library) -> Iterator[Ref]:
    return (membership.cult for membership in sheet.cults)


@check("derived-mismatch", Sheet)
def derived_mismatch(sheet: Sheet, library: Library) -> Iterator[Finding]:
    """An OpenQuest sheet's hit points, magic points or damage modifier are not what they should be.

    Hit points are the mean of CON and SIZ, rounded up. Magic points equal POW. The damage modifier
    goes by STR plus SIZ: −1D6 up to 10, −1D4 to 15, +0 to 25, +1D4 to 30, +1D6 to 45, then 1D6
    more for each 15. Those bands are from a later derivative of the rules. Any of the three that
    is left out is worked out.

    ```diff
     kind: pack
     name: Thursday Group
     system: openquest
     ---
     kind: creature
     name: Eel
     characteristics: {CON: 13, SIZ: 8}
    -hit_points: 12
    +hit_points: 11
    ```
    """
    dice = sheet.damage_modifier and sheet.damage_modifier.translate(MINUS_SIGNS).upper()
    dice = dice and re.sub(r"^\+?(?=[\dD])", "+", dice.replace(" ", "")).replace(
        "+D", "+1D"
    ).replace("-D", "-1D")
    derived = figures.derived(sheet)
    for field, printed, why in (
        ("hit_points", sheet.hit_points, "the mean of CON and SIZ, rounded up,"),
        ("magic_points", sheet.magic_points, "POW"),
        ("damage_modifier", dice, "the modifier for STR and SIZ"),
    ):
        if printed is not None and printed != (due := derived.get(field, printed)):
            yield error(
                sheet.at(field), f"{why} is {due}, not {printed}", f"write `{field}: {due}`"
            )


@check("magnitude-limit", Sheet)
def magnitude_limit(sheet: Sheet, library: Library) -> Iterator[Finding]:
    """An OpenQuest spell is listed at a higher magnitude than its caster can reach.

    By the Dawnlands' house rule, battle magic goes up to a third of POW, and divine magic up to a
    tenth of the cult's Religion skill.

    ```diff
     kind: pack
     name: Thursday Group
     system: openquest
     ---
     kind: creature
     name: Eel
     characteristics: {POW: 14}
    -battle_magic: [Heal 5]
    +battle_magic: [Heal 4]
    ```
    """
    if sheet.origin.lost & {"skills", "cults"}:
        return
    for field, spells, most, why in (
        ("battle_magic", sheet.battle_magic, figures.battle_magnitude(sheet), "a third of POW"),
        (
            "divine_magic",
            sheet.divine_magic,
            figures.divine_magnitude(sheet, library),
            "a tenth of Religion",
        ),
    ):
        for spell in spells:
            magnitude = MAGNITUDE.search(spell)
            if magnitude and most is not None and int(magnitude[1]) > most:
                yield error(
                    sheet.at(field).narrowed(spell),
                    f"{why} is {most}, so {spell} is out of reach",
                    f"lower it to {most}, or leave the number out",
                    about=[spell, spell[: magnitude.start()]],
                )


@check("cult-requirement", Sheet)
def cult_requirement(sheet: Sheet, library: Library) -> Iterator[Finding]:
    """An OpenQuest sheet holds a rank that its cult does not have, or lacks the skill for it.

    A rank asks for what it `requires`, and for what those below it do.

    ```diff
     kind: pack
     name: Thursday Group
     system: openquest
     ---
     kind: organisation
     name: Lamplighters
     ranks: [{name: priest, requires: {Religion: 75}}]
     ---
     kind: creature
     name: Eel
     cults: [{cult: Lamplighters, rank: priest}]
    -skills: {Religion: 74}
    +skills: {Religion: 75}
    ```
    """
    for membership in () if "skills" in sheet.origin.lost else sheet.cults:
        cult = library.get(membership.cult, Organisation)
        if not cult or not cult.ranks or cult.origin.lost:
            continue
        names = [rank.name for rank in cult.ranks]
        held = membership.rank or names[0]
        if key(held) not in map(key, names):
            message = f"{cult.name} has no rank called {held}"
            yield error(
                membership.span.narrowed(held),
                message,
                f"write {listed(names, 'or')}",
                about=[membership.cult],
            )
            continue
        for rank in cult.ranks[: list(map(key, names)).index(key(held)) + 1]:
            for skill, least in rank.requires.items():
                if sheet.skill(skill) < least:
                    yield error(
                        membership.span,
                        f"to be {held} of {cult.name} takes {skill} at {least}%, "
                        f"and {sheet.name} has {sheet.skill(skill)}%",
                        f"write `{skill}: {least}` under `skills`, or a lower `rank`",
                        about=[skill, membership.cult],
                    )
