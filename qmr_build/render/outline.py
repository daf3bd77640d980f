"""An entry as plain text or as Markdown, for terminals, notes and pull requests."""

import re
import textwrap
from collections.abc import Callable, Iterable, Iterator
from functools import partial

from qmr_build.diagnostics.terminal import BOLD, styled
from qmr_build.diagnostics.wording import printable, without_commands
from qmr_build.kinds.relations import relations_fact
from qmr_build.model import Entry, Fact, Library, Prose, Ref
from qmr_build.model.view import Part, Value
from qmr_build.render import prose
from qmr_build.render.listing import sections
from qmr_build.render.selection import Selection

NAMED_ONLY = "The source gives only the name. This description is ours."

_MARKDOWN_MARKS = re.compile(r"[\\`*_<>\[\]|~&#!@$]|^[-+=]")
_MARKUP_IN_PROSE = re.compile(r"(?<!\\)((?:\\\\)*)(<|\](?=[(:])(?!\(https?://)|!(?=\[))")


def as_text(library: Library, entry: Entry, width: int = 100) -> str:
    """Writes an entry for a terminal, with bold headings."""
    lines = [styled(_wrapped(entry.name, width), BOLD), _wrapped(_byline(entry), width), ""]
    lines += filter(None, [facts_as_text(library, _facts(library, entry), width)])
    for heading, passage in _passages(library, entry):
        words = prose.plain(passage, lines=True)
        lines += ["", _wrapped(f"{heading}: {words}" if heading else words, width)]
    return "\n".join(lines)


def facts_as_text(library: Library, facts: Iterable[Fact], width: int = 100) -> str:
    lines = []
    for fact in (fact for fact in facts if fact.values):
        values = [_value(library, it, str, partial(prose.plain, lines=True)) for it in fact.values]
        if fact.itemised:
            lines += [styled(_wrapped(fact.label, width), BOLD)]
            lines += [_wrapped(value, width, "  ", "      ") for value in values]
        else:
            lines += [_wrapped(f"{fact.label}: {', '.join(values)}", width, later="  ")]
    return "\n".join(lines)


def _wrapped(text: str, width: int, first: str = "", later: str = "") -> str:
    lines = (
        textwrap.fill(
            line, width, initial_indent=later if number else first, subsequent_indent=later
        )
        for number, line in enumerate(printable(text).split("\n"))
    )
    return without_commands("\n".join(lines))


def as_markdown(library: Library, entry: Entry, level: int = 1, *, formatted: bool = True) -> str:
    """Unless `formatted`, its prose is bare words, and cannot pass for part of what is round it."""
    blocks = [f"{'#' * level} {escaped(entry.name)}", f"*{escaped(_byline(entry))}*"]
    blocks.append(facts_as_markdown(library, _facts(library, entry)))
    for heading, passage in _passages(library, entry):
        blocks += [
            f"**{escaped(heading)}**" if heading else "",
            (_harmless_markdown if formatted else _bare_words)(passage),
        ]
    return without_commands(printable("\n\n".join(filter(None, blocks))))


def facts_as_markdown(library: Library, facts: Iterable[Fact]) -> str:
    lines = []
    for fact in (fact for fact in facts if fact.values):
        values = [_value(library, value, escaped, _bare_words) for value in fact.values]
        lines.append(
            f"- **{escaped(fact.label)}:** {'' if fact.itemised else ', '.join(values)}".rstrip()
        )
        lines += [f"  - {value}" for value in values if fact.itemised]
    return "\n".join(lines)


def _bare_words(passage: Prose) -> str:
    return escaped(prose.plain(passage))


def library_markdown(library: Library, chosen: Selection) -> str:
    blocks = []
    for section in sections(library):
        if entries := [it for it in section.entries if it in chosen.entries]:
            blocks += [f"# {section.title}", *(as_markdown(library, it, 2) for it in entries)]
    blocks.append("# Credits")
    for pack in chosen.credited:
        terms = [_harmless_markdown(passage) for passage in (pack.credit, pack.licence) if passage]
        blocks += [f"## {escaped(pack.name)}", *(without_commands(printable(it)) for it in terms)]
    return "\n\n".join(blocks)


def escaped(text: str) -> str:
    """`text` as one line of Markdown that shows exactly that."""
    return _MARKDOWN_MARKS.sub(r"\\\g<0>", " ".join(printable(text).split()))


def _harmless_markdown(passage: Prose) -> str:
    """Its Markdown, with the HTML, pictures and links that the site would show as text."""
    return _MARKUP_IN_PROSE.sub(r"\1\\\2", passage.unlinked)


def _byline(entry: Entry) -> str:
    parts = [entry.kind.name.capitalize(), entry.pack.name, entry.source]
    marks = {"unofficial": entry.pack.unofficial, "secret": entry.secret}
    return " · ".join([*filter(None, parts), *(mark for mark in marks if marks[mark])])


def _facts(library: Library, entry: Entry) -> list[Fact]:
    rulings = [f"{ruling.effect}. {ruling.reason}" for ruling in library.rulings(entry)]
    return [
        *(
            Fact(f"{label} (GM only)" if part.secret and part is not entry else label, [text])
            for part in (entry, *library.annotations(entry))
            for label, text in part.own_facts
        ),
        *library.view(entry).facts(),
        relations_fact(library, entry),
        Fact("Rulings", rulings, itemised=True),
        Fact("Also called", entry.aliases),
        *(Fact(heading, others) for heading, others in library.backlinks(entry).items()),
    ]


def _passages(library: Library, entry: Entry) -> Iterator[tuple[str, Prose]]:
    for part in (entry, *library.annotations(entry)):
        heading = "" if part is entry else part.pack.name
        named_only = Prose(NAMED_ONLY, part.pack.id) if part.named_only else None
        for label, passage in (
            (heading, part.summary),
            (heading, part.description),
            (heading, named_only),
            ("Errata", part.errata),
            ("GM only", part.gm_notes),
        ):
            if passage:
                yield label, passage


def _value(
    library: Library, value: Value, text: Callable[[str], str], words: Callable[[Prose], str]
) -> str:
    def one(part: Part) -> str:
        if isinstance(part, Ref):
            part = library.resolve(part) or part.text
        if isinstance(part, Prose):
            return words(part)
        return text(part.name if isinstance(part, Entry) else part)

    return " – ".join(map(one, value if isinstance(value, tuple) else (value,)))
