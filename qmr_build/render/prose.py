"""Prose as HTML or plain text. Most has only paragraphs, links and bold, and needs no parser."""

import re
from functools import lru_cache

from markdown_it.common.utils import escapeHtml
from markupsafe import Markup

from qmr_build.markup.contents import Heading, contents
from qmr_build.markup.links import LINK, link_label
from qmr_build.model import Library, Prose
from qmr_build.render.links import href_of
from qmr_build.render.markdown_html import Embed, Passage

_MARKS = re.compile(r"[\\`*_\[\]<>&#|~^@\t\r\0]")
_RUNS = ("==", "://", "www.", "WWW.")
_BLOCK = re.compile(r"\n(?:[-+=:]|[^\S\n]|\d+[.)])|\s\n(?<!\n\n)|!\[")
_BOLD = r"\*(?<![^ \n]\*)\*(?P<bold>\w[\w ,:.!?'’-]*)(?<! )\*\*(?![^ \n])"
_LINK_OR_BOLD = re.compile(f"{LINK.pattern}|{_BOLD}")
_PARAGRAPH_BREAK = re.compile(r"\n\n+")


def html(prose: Prose, library: Library, root: str, embed: Embed | None = None) -> Markup:
    if _is_simple(prose):
        paragraphs = _PARAGRAPH_BREAK.split(prose.text)
        return Markup("".join(f"<p>{_linked(it, prose, library, root)}</p>\n" for it in paragraphs))
    return Passage(prose, library, root, embed).html()


def of_ours(markdown: str) -> Markup:
    """The manual's Markdown, which has no links to entries."""
    return Passage(Prose(markdown, ""), Library({}, (), ()), "").html()


def inline(prose: Prose, library: Library, root: str) -> Markup:
    """As part of a line, with no paragraphs."""
    if _is_simple(prose):
        return Markup(_linked(prose.text, prose, library, root))
    return Passage(prose, library, root).inline()


def plain(prose: Prose | None, *, lines: bool = False, with_spoilers: bool = True) -> str:
    """The words alone: in one line, or else a line for each paragraph and item."""
    if not prose:
        return ""
    if not lines and _is_simple(prose):
        words = _LINK_OR_BOLD.sub(lambda it: it["bold"] or link_label(it), prose.text)
        return words.replace("\n\n", " ").replace("\n", " ")
    blocks = contents(prose.text, prose.in_note).blocks
    blocks = [block for block in blocks if with_spoilers or not block.is_spoiler]
    if lines:
        return "\n".join(f"- {it.words}" if it.is_item else it.words for it in blocks)
    return " ".join(block.words for block in blocks)


def opening(prose: Prose | None, most: int = 200) -> str:
    """Gives the first words, in at most so many letters, and with no spoiler."""
    words = plain(prose, with_spoilers=False)
    if len(words) <= most:
        return words
    # Some scripts have no spaces, so a long run of letters is cut where it must be.
    return re.sub(r" \S{0,30}$|.$", "…", words[:most], count=1)


def spoilers(prose: Prose | None) -> str:
    """The words of its `[!spoiler]` callouts, in one line."""
    if not prose or "spoiler" not in prose.text.lower():
        return ""
    blocks = contents(prose.text, prose.in_note).blocks
    return " ".join(word for it in blocks if it.is_spoiler for word in it.words.split())


def headings(prose: Prose | None) -> list[Heading]:
    """Those of its first two levels."""
    found = contents(prose.text, prose.in_note).headings if prose else []
    levels = sorted({heading.level for heading in found})[:2]
    return [heading for heading in found if heading.level in levels and heading.words]


def _is_simple(prose: Prose) -> bool:
    return not prose.keeps_breaks and not prose.attachments and _has_no_marks(prose.text)


@lru_cache(maxsize=4096)
def _has_no_marks(text: str) -> bool:
    if not text or any(run in text for run in _RUNS):
        return False
    return not (_BLOCK.search(f"\n{text}") or _MARKS.search(_LINK_OR_BOLD.sub(_inside, text)))


def _inside(link: re.Match[str]) -> str:
    """Takes the marks off a link or bold words, unless the end of a paragraph cuts them in two."""
    return link[0] if "\n\n" in link[0] else link[0][2:-2].replace("|", "", 1)


def _linked(text: str, prose: Prose, library: Library, root: str) -> str:
    def link(found: re.Match[str]) -> str:
        if found["bold"]:
            return f"<strong>{found['bold']}</strong>"
        href = href_of(found["target"].replace("&quot;", '"'), prose, library, root)
        return f'<a href="{href}">{link_label(found)}</a>' if href else link_label(found)

    return _LINK_OR_BOLD.sub(link, escapeHtml(text))
