"""A Markdown file in its parts: front matter, the text for all, and the text for the GM."""

import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from qmr_build.diagnostics import Diagnostic, FaultError, Source, Span
from qmr_build.load.front_matter import FENCED, FrontMatter, front_matter
from qmr_build.load.nodes import Fields, Scalar
from qmr_build.load.normalise import spelling
from qmr_build.load.project import name_as_text
from qmr_build.load.reading import open_comments
from qmr_build.load.source import read_source
from qmr_build.markup.hidden import GM_CALLOUT, without_comments

_KIND = re.compile(r"""^[{ ]?["']?kind["']?[ \t]*:([^#\n]*)""", re.IGNORECASE | re.MULTILINE)
_FOOTNOTE = re.compile(r"^(\[\^[^\]\s]+\]):.*(?:\n[ \t].*)*", re.MULTILINE)
_BEFORE_QUOTE = re.compile(r"^[ \t*+\d.)-]+(?=>)", re.MULTILINE)
_OBSIDIANS = {
    "title",
    "draft",
    "publish",
    "cssclass",
    "cssclasses",
    "created",
    "modified",
    "updated",
}


def kind_in(path: Path) -> str | None:
    """What its front matter gives, if it is an entry. Any other file's faults do not count."""
    try:
        source = read_source(path, "")
    except FaultError as fault:
        source = fault.diagnostic.span.source
    found = _KIND.search(MarkdownFile(source).fields.text)
    return spelling(found[1]) if found else None


@dataclass(frozen=True)
class MarkdownFile:
    source: Source

    @cached_property
    def front(self) -> FrontMatter:
        return front_matter(self._text)

    @property
    def fields(self) -> Source:
        """The front matter alone, on the lines where it stands."""
        fenced = FENCED.match(self._text)
        text = self._text[: fenced.end(1)] if fenced else ""
        return Source(self.source.path, self.source.name, text)

    @property
    def public(self) -> str:
        text = GM_CALLOUT.sub("", self._uncommented)
        used = _FOOTNOTE.sub("", text)
        return _FOOTNOTE.sub(lambda it: it[0] if it[1] in used else "", text).strip("\n").rstrip()

    @property
    def for_gm(self) -> str:
        """Its callouts, out of any list that they were in, and their footnotes."""
        callouts = [_BEFORE_QUOTE.sub("", it) for it in GM_CALLOUT.findall(self._uncommented)]
        used = "".join(callouts)
        footnotes = [it[0] for it in _FOOTNOTE.finditer(self._uncommented) if it[1] in used]
        return "\n\n".join(callouts + footnotes)

    @property
    def span(self) -> Span:
        """Of all that follows the front matter."""
        return self._from(len(self._text) - len(self._body.lstrip()))

    @property
    def span_for_gm(self) -> Span:
        first = GM_CALLOUT.search(self._text, self.front.end)
        return self._from(first.start()) if first else self.span

    def completed(self, entry: Fields) -> Fields:
        """An entry's front matter, with its text, and with its file's name if it gives none."""
        added = []

        def add(name: str, text: str, span: Span) -> None:
            if text:
                added.append((Scalar(span, name), Scalar(span, text)))

        if not self.front.text("name", "annotates"):
            stem = name_as_text(self.source.path.stem)
            add("name", self.front.text("title") or stem, entry.span)
        add("description", self.public, self.span)
        add("gm_notes", self.for_gm, self.span_for_gm)
        kept = [pair for pair in entry.pairs if spelling(pair[0].text) not in _OBSIDIANS]
        return Fields(entry.span, [*kept, *added])

    def warnings(self) -> list[Diagnostic]:
        return open_comments(self._body, self.span)

    @cached_property
    def _text(self) -> str:
        return "\n".join(self.source.lines)

    @cached_property
    def _body(self) -> str:
        fenced = FENCED.match(self._text) if self.front.unreadable_line else None
        return self._text[fenced.end() if fenced else self.front.end :]

    @cached_property
    def _uncommented(self) -> str:
        return without_comments(self._body, html=True)

    def _from(self, offset: int) -> Span:
        lines = self.source.lines
        line = self._text.count("\n", 0, offset) + 1
        return Span(self.source, line, 1, len(lines), len(lines[-1]) + 1)
