"""A review for a terminal, for GitHub's job summary, and for a program."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from qmr_build.diagnostics import Diagnostic, text
from qmr_build.diagnostics.terminal import BOLD, styled, unstyled
from qmr_build.diagnostics.wording import printable
from qmr_build.model import Entry, Fact
from qmr_build.model.changes import Change
from qmr_build.render import export, outline
from qmr_build.review.change import Review

_LOOPHOLES = "Could let a sheet through"
_MADE_ILLEGAL = "Made illegal, though their files are untouched"
# GitHub drops a summary of more than 1 MiB whole.
_SUMMARY_BYTES = 1_000_000


_LINES_A_BLOCK = 100


def _change_facts(review: Review, entry: Entry, changes: list[Change]) -> list[Fact]:
    """What has changed, any text that is new, and then the ledger."""
    passages = [Fact("Now reads", [change.passage]) for change in changes if change.passage]
    summary = Fact("Change", ["; ".join(change.text for change in changes)])
    return [summary, *passages, *review.library.view(entry).ledger_facts()]


def _parts(review: Review) -> tuple[dict[str, list[str]], dict[str, list[Diagnostic]]]:
    illegal = [f"{entry.name} ({entry.at().source.name})" for entry in review.made_illegal]
    lists = {
        _LOOPHOLES: review.loopholes,
        _MADE_ILLEGAL: illegal,
        "Renamed": [f"The {it.kind.name} {old} is now {it.name}" for old, it in review.renamed],
        "Packs that have changed": review.packs,
        "Removed": review.removed,
        "Moved": [f"{old} → {new}" for old, new in review.moved],
        "Pages that have changed": review.pages,
    }
    faults = {
        "New faults": review.new_faults,
        f"Old faults, already in {review.since}": review.old_faults,
    }
    return {h: it for h, it in lists.items() if it}, {h: it for h, it in faults.items() if it}


def as_text(review: Review) -> str:
    def heading(words: str) -> str:
        return styled(f"── {printable(words)}", BOLD)

    lists, faults = _parts(review)
    blocks = [
        "\n".join([heading(title), *(f"• {printable(line)}" for line in lines)])
        for title, lines in lists.items()
    ]
    blocks += [
        f"{heading(title)}\n{text.report(found).rstrip()}" for title, found in faults.items()
    ]
    for entry in review.added:
        blocks += [f"{heading(f'New: {entry.address}')}\n{outline.as_text(review.library, entry)}"]
    for entry, changes in review.changed.items():
        told = outline.facts_as_text(review.library, _change_facts(review, entry, changes))
        blocks += [f"{heading(f'Changed: {entry.address}')}\n{told}"]
    return "".join(f"{block}\n\n" for block in blocks)


def job_summary(diagnostics: Sequence[Diagnostic], review: Review | None) -> str:
    blocks, size = [], 0
    for block in _summary_blocks(diagnostics, review):
        size += len(block.encode()) + 2
        if size > _SUMMARY_BYTES:
            blocks.append("There is more than GitHub will show. Run `qmr check` for the rest.")
            break
        blocks.append(block)
    return "\n\n".join(blocks) + "\n"


def _summary_blocks(diagnostics: Sequence[Diagnostic], review: Review | None) -> Iterator[str]:
    yield f"# qmr check: {text.tally(diagnostics)}"
    lists, faults = _parts(review) if review else ({}, {"": list(diagnostics)})
    for title, lines in lists.items():
        yield f"## {title}"
        for first in range(0, len(lines), _LINES_A_BLOCK):
            yield "\n".join(f"- {outline.escaped(it)}" for it in lines[first:][:_LINES_A_BLOCK])
    for title, found in faults.items():
        if title:
            yield f"## {outline.escaped(title)}"
        yield from (_fenced(unstyled(text.describe(fault))) for fault in found)
    if not review:
        return
    if review.changed:
        yield "## Changed entries"
    for entry, changes in review.changed.items():
        yield f"### {outline.escaped(entry.name)}"
        yield outline.facts_as_markdown(review.library, _change_facts(review, entry, changes))
    if review.added:
        yield "## New entries"
    for entry in review.added:
        yield outline.as_markdown(review.library, entry, 3, formatted=False)


def _fenced(words: str) -> str:
    fence = "`" * max(3, 1 + max(map(len, re.findall("`+", words)), default=0))
    return f"{fence}text\n{words}\n{fence}"


def as_json(review: Review) -> dict[str, Any]:
    return {
        "since": review.since,
        "loopholes": review.loopholes,
        "made_illegal": [entry.address for entry in review.made_illegal],
        "added": [export.entry_json(review.library, entry) for entry in review.added],
        "changed": [
            export.entry_json(review.library, entry) | {"changes": [it.text for it in changes]}
            for entry, changes in review.changed.items()
        ],
        "renamed": [
            {"kind": it.kind.name, "from": old, "to": it.name} for old, it in review.renamed
        ],
        "packs": review.packs,
        "pages": review.pages,
        "moved": [{"from": old, "to": new} for old, new in review.moved],
        "removed": review.removed,
    }
