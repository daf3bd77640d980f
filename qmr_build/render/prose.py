"""Contributors' Markdown as HTML or as plain text. Their text stays text: raw HTML is off."""

import re
from collections.abc import Iterator, MutableMapping, Sequence
from functools import lru_cache
from importlib import import_module
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.common.utils import escapeHtml
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from markupsafe import Markup

from qmr_build.model import Library, Prose
from qmr_build.model.reference import LINK, link_label

_WEB = re.compile(r"https?://|mailto:", re.IGNORECASE)
_MARKS = re.compile(r"[\\`*_\[\]<>&#|~\t\r\0]")
_BLOCK = re.compile(r"\n(?:[-+=:]|[^\S\n]|\d+[.)])|\s\n(?<!\n\n)")
_PARAGRAPH_BREAK = re.compile(r"\n\n+")


class _Markdown(MarkdownIt):
    def validateLink(self, url: str) -> bool:  # noqa: N802
        """Only links that leave the site. Those within it are `[[links]]`, which are checked."""
        return bool(_WEB.match(url))


def _read_link(state: StateInline, silent: bool) -> bool:
    link = LINK.match(state.src, state.pos, state.posMax)
    if not link:
        return False
    if not silent:
        token = state.push("entry_link", "", 0)
        token.content, token.info = link_label(link), link["target"]
    state.pos = link.end()
    return True


def _write_link(
    renderer: object,
    tokens: Sequence[Token],
    index: int,
    options: object,
    env: MutableMapping[str, Any],
) -> str:
    token = tokens[index]
    return _link(token.info, escapeHtml(token.content), env["library"], env["pack"], env["root"])


def _link(target: str, label: str, library: Library, pack: str, root: str) -> str:
    """`label` is HTML already."""
    found = library.matches(" ".join(target.split()), pack, ())
    return f'<a href="{root}{found[0].address}/">{label}</a>' if len(found) == 1 else label


# An image would be a request to another site; entries have `picture`. Link definitions, and tables
# whose rows are mostly left out, let a few kilobytes of text make a gigabyte of page.
_MARKDOWN = _Markdown("commonmark", {"html": False}).enable("table").disable(["image", "reference"])
vars(import_module("markdown_it.rules_block.table"))["MAX_AUTOCOMPLETED_CELLS"] = 100
_MARKDOWN.inline.ruler.before("link", "entry_link", _read_link)
_MARKDOWN.add_render_rule("entry_link", _write_link)
_MARKDOWN.add_render_rule("table_open", lambda *_: '<div class="qmr-scroll" tabindex="0"><table>')
_MARKDOWN.add_render_rule("table_close", lambda *_: "</table></div>")


def html(prose: Prose, library: Library, root: str) -> Markup:
    if _is_simple(prose.text):
        paragraphs = _PARAGRAPH_BREAK.split(prose.text)
        return Markup("".join(f"<p>{_linked(it, prose, library, root)}</p>\n" for it in paragraphs))
    _words(prose.text)  # Search will want them, and by then the tokens will have been dropped.
    return _rendered(_parsed(prose.text), prose, library, root)


def of_ours(markdown: str) -> Markup:
    """The manual's Markdown, which has no links to entries."""
    return Markup(_MARKDOWN.render(markdown))


def inline(prose: Prose, library: Library, root: str) -> Markup:
    """As part of a line, with no paragraphs."""
    if _is_simple(prose.text):
        return Markup(_linked(prose.text, prose, library, root))
    return _rendered(_parsed_inline(prose.text), prose, library, root)


def plain(prose: Prose | None, *, lines: bool = False) -> str:
    """The words alone: in one line, or else a line for each paragraph and item."""
    if not prose:
        return ""
    if not lines and _is_simple(prose.text):
        return LINK.sub(link_label, prose.text.replace("\n\n", " ").replace("\n", " "))
    blocks = _words(prose.text)
    if lines:
        return "\n".join(f"- {words}" if is_item else words for words, is_item in blocks)
    return " ".join(words for words, _ in blocks)


@lru_cache(maxsize=4096)
def _is_simple(text: str) -> bool:
    """Most prose is only paragraphs and `[[links]]`, and needs no parser."""
    return not (_BLOCK.search(f"\n{text}") or _MARKS.search(LINK.sub(_inside, text)))


def _inside(link: re.Match[str]) -> str:
    """A link that a paragraph's end cuts in two is none, and keeps its marks."""
    return link[0] if "\n\n" in link[0] else link[0][2:-2].replace("|", "", 1)


def _linked(text: str, prose: Prose, library: Library, root: str) -> str:
    def link(found: re.Match[str]) -> str:
        target = found["target"].replace("&quot;", '"')
        return _link(target, link_label(found), library, prose.pack, root)

    return LINK.sub(link, escapeHtml(text))


@lru_cache(maxsize=1 << 15)
def _words(text: str) -> list[tuple[str, bool]]:
    """Each block's words, and whether it is an item of a list."""
    return list(_blocks(_parsed(text)))


def _blocks(tokens: Sequence[Token]) -> Iterator[tuple[str, bool]]:
    cells: list[str] = []
    for index, token in enumerate(tokens):
        if token.children:
            parts = (" " if "break" in part.type else part.content for part in token.children)
            if tokens[index - 1].tag in ("th", "td"):
                cells.append("".join(parts))
            else:
                yield "".join(parts), tokens[index - 2].type == "list_item_open"
        elif token.type == "tr_close":
            yield " | ".join(cells), False
            cells = []
        elif token.content:
            yield token.content.strip(), False


@lru_cache(maxsize=16)
def _parsed(text: str) -> list[Token]:
    tokens = _MARKDOWN.parse(text)
    for token in tokens:
        if token.tag == "h1":  # The entry's name is the page's only one.
            token.tag = "h2"
    return tokens


@lru_cache(maxsize=32)
def _parsed_inline(text: str) -> list[Token]:
    return _MARKDOWN.parseInline(text)


def _rendered(tokens: list[Token], prose: Prose, library: Library, root: str) -> Markup:
    env = {"library": library, "pack": prose.pack, "root": root}
    return Markup(_MARKDOWN.renderer.render(tokens, _MARKDOWN.options, env))
