"""The names that the browser may suggest for a foe. `foes/name-suggester.js` has their type."""

from qmr_build.kinds.name_list import NameList
from qmr_build.model import Library


def name_lists(library: Library) -> list[dict[str, object]]:
    """Gives each public list's unused names, with the project's own lists first.

    A secret list is left out even for the GM, since a suggested name may be published.
    """
    lists = [it for it in library.of(NameList) if it.pack.system == "qmr" and not it.secret]
    return [
        {
            "path": f"{it.address}/",
            "name": it.name,
            "names": [one.name for one in it.names if not one.became],
        }
        for it in sorted(lists, key=lambda it: (not it.pack.is_ours, it.name, it.address))
    ]
