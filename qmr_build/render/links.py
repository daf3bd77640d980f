"""Where a link in prose leads."""

from urllib.parse import quote

from qmr_build.markup.links import heading_id
from qmr_build.model import Library, Note, Prose


def href_of(target: str, prose: Prose, library: Library, root: str) -> str | None:
    found, place = library.follow(" ".join(target.split()), prose.pack, prose.span)
    if len(found) != 1:
        return None
    [entry] = found
    anchor = place and ((isinstance(entry, Note) and entry.id_for(place)) or heading_id(place))
    return f"{root}{entry.address}/{'#' if anchor else ''}{quote(anchor)}"
