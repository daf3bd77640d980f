"""`[[Links]]` and `![[embeds]]`, and the ids that headings get."""

import re
import unicodedata
from collections.abc import Callable
from urllib.parse import quote

from qmr_build.diagnostics import Span
from qmr_build.markup.outline import Outline

# The `\|` is how a bar is written inside a Markdown table.
LINK = re.compile(r"\[\[(?P<target>[^\[\]|\\]{1,300})(?:\\?\|(?P<label>[^\[\]]{1,300}))?\]\]")
_UNESCAPED_LINK = re.compile(rf"\\.|!?{LINK.pattern}")

# Not SVG, which can hold scripts.
PICTURE_ENDINGS = (
    ".png",
    ".jpg",
    ".jpeg",
    ".webp",
    ".gif",
    ".avif",
    ".bmp",
    ".ico",
    ".tif",
    ".tiff",
)

# With a space beside it, as in `Room #5`, it is more likely part of a name.
_HEADING_MARK = re.compile(r"(?<!\s)#(?!\s)")


def link_label(link: re.Match[str]) -> str:
    """`[[Fen/Old Mill#Cellar]]` reads as `Old Mill › Cellar`."""
    if link["label"]:
        return link["label"]
    name, *headings = _HEADING_MARK.split(link["target"])
    parts = [name.rpartition("/")[2], *(it for it in headings if not it.startswith("^"))]
    return " › ".join(filter(None, parts)) or link["target"].lstrip("#^")


def linked_names(text: str) -> dict[str, None]:
    """The targets of a text's `[[links]]`, in order."""
    prose = Outline(text).prose if "`" in text else text
    links = (_UNESCAPED_LINK if "\\" in text else LINK).finditer(prose)
    names = {" ".join(it["target"].split()): None for it in links if it["target"]}
    if names and ("`" in prose or "~~~" in prose):
        # Only the parser can tell what is code here. It is imported late, being slow to load.
        from qmr_build.markup.contents import contents

        return {name: None for name in names if name in contents(text, False).targets}
    return names


def with_links_replaced(text: str, replacement: Callable[[re.Match[str]], str]) -> str:
    """Replaces each link and embed that is not in code."""
    outline = Outline(text)

    def replace(link: re.Match[str]) -> str:
        is_link = link["target"] and outline.prose[link.start()] != " "
        return replacement(link) if is_link else link[0]

    return _UNESCAPED_LINK.sub(replace, text)


def comparable(name: str) -> str:
    """Returns the form in which a file's name is compared with the text that names it.

    Text loses its odd spaces and has its accents composed as it is read, and a link's runs of
    spaces become one. A name on a disk has had none of that done to it.
    """
    plain = unicodedata.normalize("NFD", name.replace("\ufeff", "")).lower()
    return " ".join(unicodedata.normalize("NFC", plain).split())


def link_span(prose: Span, target: str) -> Span:
    """Where a link names `target`, in any of the ways to write one."""
    spellings = dict.fromkeys([target, target.replace(" ", "%20"), quote(target, safe="/#")])
    for start in "[[", "(", "":
        for written in spellings:
            if (found := prose.narrowed(start + written)) is not prose:
                return found.narrowed(written)
    return prose


def is_picture(name: str) -> bool:
    return name.lower().endswith(PICTURE_ENDINGS)


def heading_id(heading: str) -> str:
    """As MkDocs makes one, but letters that are not Latin are kept."""
    bare = "".join(
        c for c in unicodedata.normalize("NFKD", heading) if not unicodedata.combining(c)
    )
    return re.sub(r"[-\s]+", "-", re.sub(r"[^\w\s-]", "", bare).strip().lower())
