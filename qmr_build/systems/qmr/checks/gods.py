"""The Roll of the Heavens."""

from collections.abc import Iterator

from qmr_build.diagnostics import Finding, error, warning
from qmr_build.model import Library, check
from qmr_build.systems.qmr.kinds.god import God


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
