"""Comparing a project with its earlier self."""

import re
import tempfile
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from qmr_build.compiler import Compiled, Compiler
from qmr_build.diagnostics import Diagnostic, Severity
from qmr_build.load.project import Project
from qmr_build.model import Entry, Library
from qmr_build.review import git
from qmr_build.review.loopholes import entry_loopholes, pack_loopholes, self_ruled


@dataclass(frozen=True)
class Review:
    since: str
    library: Library
    """Without its secrets: a review is read by whoever opens the pull request."""
    loopholes: list[str]
    added: list[Entry]
    changed: list[Entry]
    removed: list[str]
    made_illegal: list[Entry]
    """Entries that were legal and are not now, though their files are as they were."""
    new_faults: list[Diagnostic]
    old_faults: list[Diagnostic]


def review(project: Project, now: Compiled, since: str, *, strict: bool) -> Review:
    with tempfile.TemporaryDirectory() as folder:
        git.copy_content(project.root, git.fork_point(project.root, since), Path(folder))
        before = Compiler(Project(Path(folder))).compile()
    library, earlier = now.visible(gm=False), before.visible(gm=False)
    was = {entry.address: entry for entry in earlier.entries}
    checked = {entry.address for entry in now.checked}
    own = [e for e in library.entries if e.address in checked or library.annotations(e)]
    added = [entry for entry in own if entry.address in checked and entry.address not in was]
    changed = [
        entry
        for entry in own
        if entry.address in was and _looks(library, entry) != _looks(earlier, was[entry.address])
    ]
    untouched = _untouched(now.checked, before)
    edited = [entry for entry in now.checked if entry.address not in untouched]
    faults = [*self_ruled(now, before.library, edited, strict=strict), *now.diagnostics]
    new, old = _apart(faults, before.diagnostics)
    broken = (_illegal(now.diagnostics) - _illegal(before.diagnostics)) & untouched
    remaining = {entry.address for entry in now.library.entries}
    return Review(
        since,
        library,
        [
            *pack_loopholes(library, earlier, now),
            *entry_loopholes(library, earlier, added + changed, was),
        ],
        added,
        changed,
        [e.address for e in before.checked if e.address in was and e.address not in remaining],
        [entry for entry in own if entry.address in broken],
        new,
        old,
    )


def _looks(library: Library, entry: Entry) -> object:
    view = library.view(entry)
    return view.export(), view.plain(library.annotations(entry))


def _untouched(entries: Iterable[Entry], before: Compiled) -> set[str]:
    """By what is written of each entry, so that moving or reflowing a file touches nothing."""
    was = {entry.address: entry for entry in before.library.everything}
    return {
        entry.address
        for entry in entries
        if entry.address in was and _as_written(entry) == _as_written(was[entry.address])
    }


def _as_written(entry: Entry) -> dict[str, list[str]]:
    return {
        field: " ".join(span.source.lines[span.line - 1 : span.end_line]).split()
        for field, span in entry.origin.values.items()
    }


def _illegal(diagnostics: Iterable[Diagnostic]) -> set[str | None]:
    return {fault.entry for fault in diagnostics if fault.severity is Severity.ERROR}


def _apart(
    faults: Iterable[Diagnostic], before: Iterable[Diagnostic]
) -> tuple[list[Diagnostic], list[Diagnostic]]:
    """The new and the old. A fault that has only moved down its file is old."""

    def identity(fault: Diagnostic) -> object:
        about = fault.entry or fault.span.source.name
        return fault.code.name, about, re.sub(r"line \d+", "", fault.message)

    known = Counter(map(identity, before))
    new: list[Diagnostic] = []
    old: list[Diagnostic] = []
    for fault in faults:
        known[identity(fault)] -= 1
        (old if known[identity(fault)] >= 0 else new).append(fault)
    return new, old
