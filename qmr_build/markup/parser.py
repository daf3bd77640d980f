"""From Markdown to tokens. A note differs from a description in what it may hold, and no more."""

import re
from functools import cache, lru_cache
from importlib import import_module

from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.footnote import footnote_plugin
from mdit_py_plugins.gfm_autolink import gfm_autolink_plugin

from qmr_build.markup.links import is_picture
from qmr_build.markup.obsidian import obsidian_plugin

WEB = re.compile(r"https?://|mailto:", re.IGNORECASE)
SCHEME = re.compile(r"[a-z][a-z0-9+.-]*:|//", re.IGNORECASE)
_MARKDOWN_FILE = re.compile(r"[^#]*\.md(?:#|\Z)", re.IGNORECASE)
_OF_NOTES = re.compile(r"tel:|data:image/(?:png|jpeg|gif|webp);", re.IGNORECASE)

# Rows that are mostly left out let a few kilobytes of table make a gigabyte of page.
vars(import_module("markdown_it.rules_block.table"))["MAX_AUTOCOMPLETED_CELLS"] = 100


class _Markdown(MarkdownIt):
    def validateLink(self, url: str) -> bool:  # noqa: N802
        """What is refused stays text, such as a description's `Good [+2](Bonus)`."""
        in_note = self.options["html"]
        if SCHEME.match(url):
            return bool(WEB.match(url) or (in_note and _OF_NOTES.match(url)))
        return in_note or is_picture(url) or bool(_MARKDOWN_FILE.match(url))


def new_parser(*, in_note: bool) -> MarkdownIt:
    """Only a note has HTML and link definitions. In a description they are text."""
    parser = _Markdown("commonmark", {"html": in_note}).enable(["table", "strikethrough"])
    if not in_note:
        parser.disable("reference")
    return parser.use(footnote_plugin).use(gfm_autolink_plugin).use(obsidian_plugin)


_parser = cache(new_parser)


@lru_cache(maxsize=512)
def parse(text: str, in_note: bool) -> list[Token]:
    return _parser(in_note=in_note).parse(text)


@lru_cache(maxsize=32)
def parse_inline(text: str) -> list[Token]:
    return _parser(in_note=False).parseInline(text)[:1]
