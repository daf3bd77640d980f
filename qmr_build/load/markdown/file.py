"""A Markdown file in its parts: front matter, the text for all, and the text for the GM."""

import re
from dataclasses import dataclass
from functools import cached_property

from qmr_build.diagnostics import Source, Span
from qmr_build.load.fields.normalise import spelling
from qmr_build.load.files.names import name_as_text
from qmr_build.load.markdown.front_matter import (
    FENCED,
    FrontMatter,
    field_meant,
    front_matter,
    with_plain_tags,
)
from qmr_build.load.yaml.nodes import Fields, Scalar
from qmr_build.markup.hidden import Divided, divide
from qmr_build.markup.marks import Mark

SHOWN_PROPERTIES = (
    "title",
    "summary",
    "description",
    "alias",
    "aliases",
    "keywords",
    "tag",
    "tags",
)
"""The properties of a note that its readers see. No other leaves the file."""

_KIND = re.compile(r"""^[{ ]?["']?kind["']?[ \t]*:([^#\n]*)""", re.IGNORECASE | re.MULTILINE)
_OBSIDIANS = {"title", "cssclass", "cssclasses", "created", "modified", "updated"}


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
        return Source(self.source.path, self.source.name, with_plain_tags(text), self.source)

    @property
    def kind(self) -> str | None:
        """The `kind` in its front matter, even if the rest of that cannot be read."""
        found = _KIND.search(self.fields.text)
        return spelling(found[1]) if found else None

    @cached_property
    def body(self) -> Scalar:
        """All that follows the front matter, from its first line that is not blank."""
        fenced = FENCED.match(self._text) if self.front.unreadable_line else None
        rest = self._text[fenced.end() if fenced else self.front.end :]
        start = (
            len(self._text) - len(rest) + rest.rfind("\n", 0, len(rest) - len(rest.lstrip())) + 1
        )
        lines, line = self.source.lines, self._text.count("\n", 0, start) + 1
        span = Span(self.source, line, 1, len(lines), len(lines[-1]) + 1)
        return Scalar(span, self._text[start:].rstrip())

    @cached_property
    def divided(self) -> Divided:
        return divide(self.body.text)

    @cached_property
    def mark(self) -> Mark:
        """What its properties and its text say of the whole file."""
        mark = self.front.mark
        if Mark.DRAFT in mark:
            return mark | (self.divided.mark if len(self.body.text) < 100_000 else Mark.NONE)
        shown = (it for name in SHOWN_PROPERTIES for it in self.front.fields.get(name, ()))
        for divided in (self.divided, *map(divide, shown)):
            mark |= divided.mark
        return mark

    def completed(self, entry: Fields) -> Fields:
        """An entry's front matter, with its text, and with its file's name if it gives none."""
        added = []

        def add(name: str, value: Scalar) -> None:
            if value.text:
                added.append((Scalar(value.span, name), value))

        if not self.front.text("name", "annotates"):
            stem = name_as_text(self.source.path.stem)
            add("name", Scalar(entry.span, self.front.text("title") or stem))
        add("description", self.body)
        # These are read as a note's are, so that they mean the same once it is given a `kind`.
        told = [it for it in entry.pairs if field_meant(it[0].text) in ("secret", "gm_notes")]
        if told and self.front.for_gm:
            span = Span(*told[0][0].span[:3], *told[-1][1].span[3:])
            add("gm_notes", Scalar(span, "\n\n".join(self.front.for_gm)))
        kept = [
            it for it in entry.pairs if it not in told and spelling(it[0].text) not in _OBSIDIANS
        ]
        return Fields(entry.span, [*kept, *added])

    @cached_property
    def _text(self) -> str:
        return "\n".join(self.source.lines)
