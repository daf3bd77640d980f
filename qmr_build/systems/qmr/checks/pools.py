"""Fortune and Favour."""

from collections.abc import Iterator

from qmr_build.diagnostics import Finding, error
from qmr_build.diagnostics.wording import a
from qmr_build.model import Library, Ref, check
from qmr_build.model.names import key
from qmr_build.systems.qmr.kinds.being import Being
from qmr_build.systems.qmr.kinds.character import Character
from qmr_build.systems.qmr.sheets.lineage import MAX_FAVOUR, MAX_FORTUNE, lineage


@check("fortune-limit", Being, rule="Fortune Points, page 27")
def fortune_limit(being: Being, library: Library) -> Iterator[Finding]:
    """Fortune is outside 0 to 10, or 0 to 5 for the Luckless.

    Elves are Luckless, and so is any race or halfbreed with a Weakness of that name.

    ```diff
     kind: creature
     name: Eel King
    -fortune: 11
    +fortune: 10
    ```
    """
    race = lineage(library, being) if isinstance(being, Character) else None
    most = race.max_fortune if race else MAX_FORTUNE
    if not 0 <= being.fortune <= most:
        why = f"{a(race.name)} is Luckless, so " if race and most < MAX_FORTUNE else ""
        yield error(
            being.at("fortune"),
            f"{why}Fortune runs from 0 to {most}",
            f"write `fortune: {max(0, min(being.fortune, most))}`",
        )


@check("favour-limit", Character, rule="Favour, page 31")
def favour_limit(character: Character, library: Library) -> Iterator[Finding]:
    """Favour with a god is outside −10 to +10.

    More than +10 is lost, though it may leave a Mark. A god is listed once, under any of its names.

    ```diff
     kind: character
     name: Marl Tussock
     race: Human
    -favour: {Slobop: -12}
    +favour: {Slobop: -10}
     strengths:
       - Good Homeland: Kadink
       - Good Organisation: Draymar's Dregs
       - Good Jolly
       - Master Strong
       - Expert Agile
     weaknesses: [Poor Vain]
    ```
    """
    seen: dict[object, Ref] = {}
    for god, favour in character.favour.items():
        if (first := seen.setdefault(library.resolve(god) or key(god.text), god)) is not god:
            message = f"{god.text} and {first.text} are one god"
            yield error(god.span, message, "add the two together", about=[god])
        if abs(favour) > MAX_FAVOUR:
            yield error(
                god.span,
                f"Favour runs from -{MAX_FAVOUR} to +{MAX_FAVOUR}",
                f"write `{god.text}: {max(-MAX_FAVOUR, min(favour, MAX_FAVOUR))}`",
                about=[god],
            )
