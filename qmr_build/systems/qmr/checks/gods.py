"""The Roll of the Heavens."""

from collections.abc import Iterator

from qmr_build.diagnostics import Finding, error, warning
from qmr_build.model import Library, check
from qmr_build.systems.qmr.kinds.god import God, Relation


@check("invalid-estate", God, rule="The Lesser Gods, page 37")
def invalid_estate(god: God, library: Library) -> Iterator[Finding]:
    """A greater god has an Estate, or a lesser god has none.

    Each lesser god belongs to the Wild, the Hearth, the College or the Sanctum. One that has not
    been placed yet is only a warning.

    ```diff
     kind: god
     name: Mirelda
     domains: [lost socks]
    +estate: Hearth
    ```
    """
    if god.standing != "lesser" and god.estate:
        yield error(god.at("estate"), "only lesser gods belong to an Estate", "remove `estate`")
    elif god.standing == "lesser" and not god.estate and not god.origin.lost:
        yield warning(
            god.at(),
            f"{god.name} belongs to no Estate",
            "add `estate: Wild` for nature, `Hearth` for daily life, `College` for a calling, or "
            "`Sanctum` for a feeling or idea",
        )


@check("relation-conflict", God, rule="The Lesser Gods, page 37")
def relation_conflict(god: God, library: Library) -> Iterator[Finding]:
    """Two accounts of how two gods stand disagree.

    A pair of gods has one relation, which shows on both pages, so it need only be written once.
    A god has none with itself.

    ```diff
     kind: god
     name: Mirelda
     estate: Hearth
     relations: [{god: Darn, stance: temporarily hostile}]
     ---
     kind: god
     name: Darn
     estate: College
    -relations: [{god: Mirelda, stance: fundamentally allied}]
    ```
    """
    seen: dict[God, Relation] = {}
    for relation in god.relations:
        other = library.get(relation.god, God)
        if not other:
            continue
        if other is god:
            yield error(relation.span, f"{god.name} has a relation with itself", "remove it")
        elif seen.setdefault(other, relation) is not relation:
            yield error(relation.span, f"{other.name} is here twice", "keep one of the two")
        for theirs in other.relations if other is not god else ():
            if library.resolve(theirs.god) is god and theirs.stance != relation.stance:
                yield error(
                    relation.span,
                    f"this says {relation.stance}, and {other.name} says {theirs.stance}",
                    f"the other is in {theirs.span.source.name}, line {theirs.span.line}; "
                    "keep one, and it will show on both",
                )
