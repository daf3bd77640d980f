"""Contributors' Markdown as HTML or as plain text. Their text stays text: raw HTML is off."""

import re
from collections.abc import Iterator, MutableMapping, Sequence
from functools import lru_cache
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from markupsafe import Markup

from qmr_build.model import Library, Prose
from qmr_build.model.reference import LINK, link_label

_ANCHOR = Markup('<a href="{}{}/">{}</a>')
_WEB = re.compile(r"https?://|mailto:", re.IGNORECASE)
_MARKS = re.compile(r"[\\`*_\[\]<>&#|~\n]|^[-+=]|^\d+[.)]")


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
        token.content, token.info = link_label(link), " ".join(link["target"].split())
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
    found = env["library"].matches(token.info, env["pack"], ())
    if len(found) != 1:
        return str(Markup.escape(token.content))
    return str(_ANCHOR.format(env["root"], found[0].address, token.content))


# An image would be a request to another site. Entries have `picture`.
_MARKDOWN = _Markdown("commonmark", {"html": False}).enable("table").disable("image")
_MARKDOWN.inline.ruler.before("link", "entry_link", _read_link)
_MARKDOWN.add_render_rule("entry_link", _write_link)
_MARKDOWN.add_render_rule("table_open", lambda *_: '<div class="qmr-scroll" tabindex="0"><table>')
_MARKDOWN.add_render_rule("table_close", lambda *_: "</table></div>")


def html(prose: Prose, library: Library, root: str) -> Markup:
    if not _MARKS.search(prose.text):
        return Markup("<p>{}</p>").format(prose.text)
    return _rendered(_parsed(prose.text), prose, library, root)


def of_ours(markdown: str) -> Markup:
    """The manual's Markdown, which has no links to entries."""
    return Markup(_MARKDOWN.render(markdown))


def inline(prose: Prose, library: Library, root: str) -> Markup:
    """As part of a line, with no paragraphs."""
    if not _MARKS.search(prose.text):
        return Markup.escape(prose.text)
    return _rendered(_parsed_inline(prose.text), prose, library, root)


def plain(prose: Prose | None, *, lines: bool = False) -> str:
    """The words alone: in one line, or else a line for each paragraph and item."""
    if not prose or not _MARKS.search(prose.text):
        return prose.text if prose else ""
    blocks = _blocks(_parsed(prose.text))
    if lines:
        return "\n".join(f"- {words}" if is_item else words for words, is_item in blocks)
    return " ".join(words for words, _ in blocks)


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


@lru_cache(maxsize=256)
def _parsed(text: str) -> list[Token]:
    tokens = _MARKDOWN.parse(text)
    for token in tokens:
        if token.tag == "h1":  # The entry's name is the page's only one.
            token.tag = "h2"
    return tokens


@lru_cache(maxsize=4096)
def _parsed_inline(text: str) -> list[Token]:
    return _MARKDOWN.parseInline(text)


def _rendered(tokens: list[Token], prose: Prose, library: Library, root: str) -> Markup:
    env = {"library": library, "pack": prose.pack, "root": root}
    return Markup(_MARKDOWN.renderer.render(tokens, _MARKDOWN.options, env))
