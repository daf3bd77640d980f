"""The pipeline: load and validate, link, check."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import groupby
from pathlib import Path

from qmr_build.diagnostics import Code, Diagnostic, has_errors
from qmr_build.load import codes
from qmr_build.load.files.names import is_markdown
from qmr_build.load.files.project import Pending, Project
from qmr_build.load.hiding.places import HiddenPlaces
from qmr_build.load.loader import Loader
from qmr_build.model import Entry, Library, Note, Pack, System, judge
from qmr_build.model.checks import CHECKS
from qmr_build.model.note import PAGES
from qmr_build.model.secrets import without_secrets
from qmr_build.model.today import changes_any, today
from qmr_build.model.unjudged import causes
from qmr_build.systems import SYSTEMS
from qmr_build.work import Runner, Work, in_turn


@dataclass(frozen=True)
class Compiled:
    project: Project
    library: Library
    """As it is written, with its secrets. Anything that is shown comes from `visible`."""
    packs: list[Pack]
    checked: list[Entry]
    """The packs and entries that were checked, and not merely read."""
    diagnostics: list[Diagnostic]
    hidden: HiddenPlaces
    notices: list[str]
    """What the writer should know, though it is no fault."""

    @property
    def ok(self) -> bool:
        return not has_errors(self.diagnostics)

    def visible(self, *, gm: bool) -> Library:
        """Gives the library as it stands today, after the sessions that this reader may see."""
        return today(self.library if gm else self.public)

    def errors_bearing_on(self, entries: Iterable[Entry], *, gm: bool = False) -> list[Diagnostic]:
        """Gives the errors in these entries, in what they rest on, and in any pack.yml."""
        library, reached, unread = self.library, list(entries), []
        for entry in reached:
            if gm and entry.kind.secret_figures:
                reached += library.annotations(entry)
            for ref in (ref for ref in library.references(entry) if not ref.in_prose):
                target = library.resolve(ref)
                if not target:
                    unread.append(library.why_unread(ref.text, ref.pack))
                elif target not in reached:
                    reached.append(target)
        reached += [it for it in library.entries if changes_any(library, it, reached)]
        addresses = {entry.address for entry in reached}
        read = {*unread, *(fault for entry in reached for fault in entry.origin.faults)}
        return [
            fault
            for fault in self.diagnostics
            if fault.is_error
            and (fault.entry in addresses or fault in read or _bears_on_all(fault))
        ]

    @cached_property
    def public(self) -> Library:
        """As it is written, without its secrets."""
        return without_secrets(self.library)


class Compiler:
    """Compiles one project. Compiling again reads only the files that have changed."""

    def __init__(self, project: Project, run: Runner = in_turn) -> None:
        self.project = project
        self._run = run
        self._loader = Loader(project, SYSTEMS, run)

    def with_pending(self, pending: Pending) -> "Compiler":
        """Gives a compiler of the project with these changes, which reads only what they change."""
        other = Compiler(replace(self.project, pending=pending), self._run)
        other._loader = self._loader.for_project(other.project)
        return other

    def read(self) -> Library:
        """Reads the project, and does not check it."""
        return self._loader.load().library

    def compile(self, files: Sequence[Path] = ()) -> Compiled:
        """Check the project's own packs, or else just `files`, in the project's light."""
        content = self._loader.load(files)
        library, faults = content.library, content.faults
        packs = [pack for pack in library.packs.values() if pack.id in content.own]
        own = {*content.own, PAGES}
        entries = [entry for entry in library.everything if entry.pack.id in own]
        if files:
            wanted = set(files)
            entries = [entry for entry in library.everything if entry.at().source.path in wanted]
            packs = [pack for pack in packs if pack.span.source.path in wanted]
            # What is wrong with a file's pack, or could not be read at all, bears on the verdict.
            faults = [f for f in faults if f.span.source.path in wanted or _bears_on_all(f)]
        found = faults + judge.judge(library, packs, ()) + self._judged(library, entries)
        found = list(dict.fromkeys(found + causes(found) if files else found))
        # Only its authors can mend a guest's warnings.
        guests = [pack.folder for pack in library.packs.values() if pack.guest and not files]
        found = [
            f
            for f in found
            if f.is_error or not any(map(f.span.source.path.is_relative_to, guests))
        ]
        checked = [entry for entry in entries if not isinstance(entry, Note)]
        found.sort(key=lambda it: it.position)
        return Compiled(
            self.project, library, packs, checked, found, content.hidden, content.notices
        )

    def _judged(self, library: Library, entries: Sequence[Entry]) -> list[Diagnostic]:
        """Checks the entries, file by file. A fault holds parts of the library, so is not sent."""
        files = groupby(entries, lambda entry: entry.at().source)
        jobs = [partial(judge.judge, library, (), list(some)) for _, some in files]
        work = Work("Checking", jobs, len(entries), can_be_sent=lambda faults: not faults)
        return [fault for faults in self._run(work) for fault in faults]


def _bears_on_all(fault: Diagnostic) -> bool:
    path = fault.span.source.path
    return path.stem.lower() == "pack" and not is_markdown(path.name)


def all_codes(systems: Iterable[System] = SYSTEMS.values()) -> dict[str, Code]:
    """Every sort of fault that can be reported."""
    found = [*codes.CODES, *judge.CODES, *(check.code for check in CHECKS)]
    for system in systems:
        found += [*system.notation_codes, *(check.code for check in system.checks)]
    return {code.name: code for code in sorted(found, key=lambda code: code.name)}
