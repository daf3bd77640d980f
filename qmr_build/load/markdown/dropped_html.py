"""Telling a note's writer which of its HTML will not be published."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from html.parser import HTMLParser
from typing import NamedTuple

from qmr_build.diagnostics import Diagnostic, Source, warning
from qmr_build.load.codes import UNSAFE_CONTENT
from qmr_build.markup.outline import Outline
from qmr_build.markup.sanitise import TAGS, sanitise

_MOST_WARNINGS = 20


class _Markup(NamedTuple):
    """A tag, or one of its attributes."""

    tag: str
    attribute: str = ""
    value: str = ""


class _Counter(HTMLParser):
    # These hold text and not tags. Each Python has its own list, and the verdict must not vary.
    CDATA_CONTENT_ELEMENTS = (  # type: ignore[misc]
        *("script", "style", "xmp", "iframe", "noembed", "noframes", "textarea", "title"),
    )

    def __init__(self, html: str) -> None:
        super().__init__()
        self.found: Counter[_Markup] = Counter()
        # It gives up at a malformed `<![`. That costs a warning, and the rest is still cleaned.
        with suppress(AssertionError):
            self.feed(html)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.found[_Markup(tag)] += 1
        if tag in TAGS:
            self.found.update(_Markup(tag, name, value or "") for name, value in attrs)


def losses(html: str, source: Source) -> list[Diagnostic]:
    """A warning on each line of `source` whose HTML will not all be published."""
    lost = _Counter(html).found - _Counter(sanitise(html)).found
    prose = Outline("\n".join(source.lines)).prose if lost else ""
    found: dict[int, Diagnostic] = {}
    for markup, times in list(lost.items())[:_MOST_WARNINGS]:
        for offset in list(_offsets(markup, prose))[: min(times, _MOST_WARNINGS)]:
            span = source.whole_line(prose.count("\n", 0, offset) + 1)
            found.setdefault(span.line, warning(span, *_words(markup)).under(UNSAFE_CONTENT))
    return list(found.values())


def _offsets(markup: _Markup, prose: str) -> Iterator[int]:
    """Markdown keeps no positions, so the source is searched, for the likeliest spelling first."""
    tag, name, value = map(re.escape, markup)
    patterns = [rf"<{tag}(?![\w-])"]
    if name:
        patterns = [rf"\b{name}\s*=\s*[\"']?{value}", rf"[(<\s]{value}" if value else "(?!)"]
        patterns += [r"script\s*:" if name == "href" else "(?!)", rf"(?<![\w-]){name}\s*="]
    for pattern in patterns:
        if matches := list(re.finditer(pattern, prose, re.IGNORECASE)):
            yield from (match.end() - 1 for match in matches)
            return
    yield 0


def _words(markup: _Markup) -> tuple[str, str]:
    if markup.attribute in ("href", "src", "poster"):
        return (
            "this address is of a sort that could run in a browser, so it is dropped",
            "link to a note, a file or an https:// address",
        )
    if markup.attribute == "class":
        return "classes that start with `qmr-` are the site's own, so they are dropped", "rename it"
    if markup.attribute:
        return f"notes cannot use this `{markup.attribute}`, so it is dropped", "remove it"
    hints = {
        "script": "the GM can list a script's file under `extra_javascript` in mkdocs.yml",
        "style": "put it in a file, and list that under `extra_css` in mkdocs.yml",
        "iframe": "link to the other page instead",
    }
    hint = hints.get(markup.tag, "remove it or, to show it as text, put it between backticks")
    return f"notes cannot use `<{markup.tag}>`, so it is dropped", hint
