"""What a change does to a project."""

import re
import tempfile
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from qmr_build.compiler import Compiled, Compiler
from qmr_build.compiler.redaction import redacted
from qmr_build.diagnostics import Diagnostic
from qmr_build.load.files.project import Project
from qmr_build.model import Entry, Library
from qmr_build.model.changes import Change
from qmr_build.review import git
from qmr_build.review.comparison import Comparison
from qmr_build.review.earlier_rules import self_ruled
from qmr_build.review.files import ChangedFiles, Version
from qmr_build.review.loopholes import gms_calls, loopholes
from qmr_build.review.packs import pack_changes

SECRET_CHANGED = "Something secret has changed. The GM can read it with `--gm`"


@dataclass(frozen=True)
class Review:
    since: str
    library: Library
    """Without its secrets, unless it is for the GM: anyone who opens a pull request reads this."""
    loopholes: list[str]
    renamed: list[tuple[str, Entry]]
    """Each old name, and the entry that had it."""
    packs: list[str]
    """The changes to a pack.yml that are not among the loopholes."""
    added: list[Entry]
    changed: dict[Entry, list[Change]]
    moved: list[tuple[str, str]]
    """Each old address, and the new one."""
    removed: list[str]
    made_illegal: list[Entry]
    """Entries that were legal and are not now, though their files are as they were."""
    pages: list[str]
    new_faults: list[Diagnostic]
    old_faults: list[Diagnostic]


def review(project: Project, now: Compiled, since: str, *, strict: bool, gm: bool) -> Review:
    """Compares a project with what it was at a commit."""
    commit = git.fork_point(project.root, since)
    repository = git.repository(project.root)
    assert repository
    paths = [repository / name for name in git.changed_files(repository, commit)]
    with tempfile.TemporaryDirectory() as folder:
        copy = Project(Path(folder).resolve())
        git.copy_content(project.root, commit, copy.root, set(paths))
        before = Compiler(copy).compile()
        versions = Version(copy, before, project.root), Version(project, now, project.root)
        files = ChangedFiles(repository, paths, *versions, gm=gm)
    both, changed = Comparison(before, now, gm), set(paths)
    if gm:
        notable = [f"{name} has changed, and is or was secret" for name in files.secret]
    else:
        notable = [SECRET_CHANGED] if files.secret or both.secrets_differ else []
    # Only the library is compiled as it was. Any other fault is old if its file is as it was.
    elsewhere = [
        fault
        for fault in now.diagnostics
        if not (path := fault.span.source.path).is_relative_to(project.content)
        and path not in changed
        and not fault.entry
    ]
    edited = [it for it in both.edited if not both.is_visitor(it)]
    own_doing = list(self_ruled(before, now, both.pairs, edited, strict=strict))
    found = differences(both, since, [*notable, *files.deciding()], own_doing, elsewhere)
    return replace(found, pages=files.pages())


def differences(
    both: Comparison,
    since: str,
    notable: Sequence[str] = (),
    more_faults: Sequence[Diagnostic] = (),
    known_faults: Sequence[Diagnostic] = (),
) -> Review:
    """Compares two compiled projects. The last three add what only their files can tell."""
    before, now = both.earlier_compiled, both.compiled
    changes = {entry: both.changes(entry) for entry in both.own_entries}
    earlier = {entry: old for entry in changes if (old := both.earlier_entry(entry))}
    packs = list(pack_changes(both))
    top = [*(it.text for it in packs if it.needs_gm), *loopholes(both, changes), *notable]
    addresses = {old.address: new.address for old, new in both.pairs.entries.items()}
    faults, known = [*more_faults, *now.diagnostics], [*before.diagnostics, *known_faults]
    new, old_faults = _apart(faults, known, addresses, both)
    if not both.gm:
        new, old_faults = redacted(now, new), redacted(now, old_faults)
    were_illegal = {addresses.get(address) for address in _illegal(before.diagnostics)}
    broken = _illegal(now.diagnostics) - were_illegal - {it.address for it in both.edited}
    return Review(
        since,
        both.library,
        top + gms_calls(both, new),
        [(old.name, entry) for entry, old in earlier.items() if old.name != entry.name],
        [it.text for it in packs if not it.needs_gm],
        [entry for entry in changes if entry not in earlier and not entry.pack.shipped],
        {entry: changes[entry] for entry in earlier if changes[entry]},
        [(old.address, it.address) for it, old in earlier.items() if old.address != it.address],
        [entry.address for entry in both.removed],
        [entry for entry in changes if entry.address in broken],
        [],
        new,
        old_faults,
    )


def _illegal(diagnostics: Iterable[Diagnostic]) -> set[str]:
    return {fault.entry for fault in diagnostics if fault.entry and fault.is_error}


def _apart(
    faults: Iterable[Diagnostic],
    before: Iterable[Diagnostic],
    addresses: dict[str, str],
    both: Comparison,
) -> tuple[list[Diagnostic], list[Diagnostic]]:
    """Parts the new from the old. A fault that has only moved, or been renamed, is old."""

    def identity(fault: Diagnostic, entry: str | None, message: str) -> object:
        about = entry or fault.span.source.path.name
        return fault.code.name, about, re.sub(r"line \d+", "", message).casefold()

    known: dict[object, list[int]] = {}
    for number, fault in enumerate(before):
        entry = addresses.get(fault.entry or "", fault.entry)
        for message in fault.message, both.earlier.reworded(fault.message):
            known.setdefault(identity(fault, entry, message), []).append(number)
    new: list[Diagnostic] = []
    old: list[Diagnostic] = []
    matched: set[int] = set()
    for fault in faults:
        same = set(known.get(identity(fault, fault.entry, fault.message), ())) - matched
        matched.update(sorted(same)[:1])
        (old if same else new).append(fault)
    return new, old
