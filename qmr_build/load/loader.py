"""Reading a whole project: its packs, the shipped ones that they require, notes and loose files."""

import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from pathlib import Path
from typing import Any, TypeVar

from qmr_build.diagnostics import Diagnostic, Source
from qmr_build.load.codes import UNREADABLE_FILE
from qmr_build.load.entries import load_file
from qmr_build.load.files.attachments import Attachments, path_from
from qmr_build.load.files.notes_folder import NotesFolder, notes_folder
from qmr_build.load.files.project import PackFolder, Project, pack_folder, pack_paths, strays
from qmr_build.load.hiding.places import HiddenPlaces, hide_by_place
from qmr_build.load.loaded import Loaded
from qmr_build.load.notes import at_their_own_addresses, load_note
from qmr_build.load.packs import DEFAULT_SYSTEM, UnusablePackError, load_pack, unknown_requirement
from qmr_build.model import Attachment, Entry, Library, Note, Pack, System
from qmr_build.model.library import ANY_NAME
from qmr_build.model.note import PAGES
from qmr_build.model.note_view import NOTE
from qmr_build.shipped import SHIPPED, SHIPPED_PACKS
from qmr_build.work import Runner, Work, in_turn

T = TypeVar("T")

_IN_SHIPPED_PACKS = f"{SHIPPED_PACKS}{os.sep}"
from_shipped_packs: dict[tuple[object, ...], Any] = {}
"""What any loader has read from the shipped packs. Many commands compile more than one project."""


@dataclass
class Content:
    library: Library
    faults: list[Diagnostic]
    own: frozenset[str]
    """The ids of the packs that are the project's, and not merely required by it."""
    hidden: HiddenPlaces
    notices: list[str]
    """What the writer should know, though it is no fault."""


@dataclass
class Loader:
    """Reads a project, and on later calls only the files that have changed."""

    project: Project
    systems: Mapping[str, System]
    run: Runner = in_turn
    _cache: dict[tuple[object, ...], Any] = field(default_factory=dict)
    _previous: dict[tuple[object, ...], Any] = field(default_factory=dict)

    def load(self, loose: Sequence[Path] = ()) -> Content:
        """Files in `loose` that are in none of the project's packs each get a pack of their own."""
        shared = from_shipped_packs if self._shares_shipped else {}
        self._previous, self._cache = shared | self._cache, {}
        own, faults = pack_paths(self.project.content, self.project)
        if self.project.found and not loose:
            faults += strays(self.project, self.systems[DEFAULT_SYSTEM])
        packs, folders, unread = self._packs(own, loose, faults)
        pages = notes_folder(self.project)
        jobs, faults = self._jobs(packs, folders, pages), faults + pages.faults
        inside = {path for path, _, _ in jobs} | {it.pack_file for it in folders.values()}
        for number, path in enumerate(path for path in loose if path not in inside):
            pack = self._loose_pack(path, number, packs)
            packs[pack.id] = pack
            jobs.append((path, pack, Attachments(path.parent)))
        files = {job[0]: it for job, it in zip(jobs, self._read(jobs), strict=True)}
        hidden, notices = hide_by_place(self.project, files, packs, folders, pages)
        entries: list[Entry] = []
        for path, pack, _ in jobs:
            entries += files[path].entries
            faults += files[path].faults
            unread |= {(pack.id, name): why for name, why in files[path].unread.items()}
        notes, clashes = at_their_own_addresses(it for it in entries if isinstance(it, Note))
        everything = [*(it for it in entries if not isinstance(it, Note)), *notes]
        shared |= {key: it for key, it in self._cache.items() if self._is_shared(key[0])}
        self._previous = {}
        library = Library(self.systems, packs.values(), everything, unread)
        return Content(library, faults + clashes, frozenset(own), hidden, notices)

    def for_project(self, project: Project) -> "Loader":
        """Gives a loader of the same files with other changes, and with all that this has read."""
        return Loader(project, self.systems, self.run, dict(self._cache))

    @cached_property
    def _shares_shipped(self) -> bool:
        """A project that contains the shipped packs checks them, and names their files its way."""
        return not SHIPPED.is_relative_to(self.project.root)

    def _is_shared(self, path: object) -> bool:
        return self._shares_shipped and str(path).startswith(_IN_SHIPPED_PACKS)

    def _stamp(self, path: Path) -> tuple[object, ...]:
        """Gives something that changes when a file does. What came with qmr does not change."""
        if self._is_shared(path):
            return (path,)
        if self.project.pending and path in self.project.pending:
            return path, self.project.pending[path]
        try:
            status = path.stat()
        except OSError:
            return (path,)
        return path, status.st_mtime_ns, status.st_ctime_ns, status.st_size

    def _jobs(
        self, packs: Mapping[str, Pack], folders: Mapping[str, PackFolder], pages: NotesFolder
    ) -> list[tuple[Path, Pack, Attachments]]:
        jobs = []
        for name, pack in packs.items():
            files = self._pictures_in(folders[name])
            jobs += [(path, pack, files) for path in folders[name].files]
        files = self._attachments(pages.top, pages.attachments)
        pack = self._kept((PAGES,), self._pack_of_pages)
        return jobs + [(path, pack, files) for path in pages.notes]

    def _kept(self, stamp: tuple[object, ...], make: Callable[[], T]) -> T:
        if stamp not in self._cache:
            self._cache[stamp] = self._previous.get(stamp) or make()
        return self._cache[stamp]  # type: ignore[no-any-return]

    def _pictures_in(self, folder: PackFolder) -> Attachments:
        top = folder.path
        found = [Attachment(self.project.on_disk(it), path_from(top, it)) for it in folder.pictures]
        return self._attachments(top, found)

    def _attachments(self, top: Path, files: list[Attachment]) -> Attachments:
        """The same until one of them comes, goes or changes, when all that may use it is reread."""
        stamp = (top, *(self._stamp(it.file) for it in files))
        return self._kept(stamp, lambda: Attachments(top, files))

    def _packs(
        self,
        own: dict[str, Path],
        loose: Sequence[Path],
        faults: list[Diagnostic],
    ) -> tuple[dict[str, Pack], dict[str, PackFolder], dict[tuple[str, str], Diagnostic]]:
        paths = pack_paths(SHIPPED_PACKS, self.project)[0] | own
        book = list(self.systems[DEFAULT_SYSTEM].requires)
        waiting = book if loose and not self.project.found else [*own, *(book if loose else ())]
        waiting = waiting or book
        packs: dict[str, Pack] = {}
        folders: dict[str, PackFolder] = {}
        missing: dict[str, Diagnostic] = {}
        blind: dict[tuple[str, str], Diagnostic] = {}
        for pack_id in waiting:
            if pack_id in folders:
                continue
            folder = folders[pack_id] = pack_folder(pack_id, paths[pack_id], self.project)
            faults += folder.faults
            for closed in (it for it in folder.faults if it.code is UNREADABLE_FILE):
                blind[pack_id, ANY_NAME] = closed
            is_shipped = pack_id not in own or not self.project.found
            try:
                pack, pack_faults = self._pack(folder, is_shipped)
            except UnusablePackError as fault:
                faults.append(missing.setdefault(pack_id, fault.diagnostic))
                continue
            packs[pack_id] = pack
            faults += pack_faults
            waiting += [other for other in pack.requires if other in paths]
            for other in (other for other in pack.requires if other not in paths):
                missing[other] = unknown_requirement(pack, other, list(paths))
                faults.append(missing[other])
        # Where a required pack is missing, nothing can be said of the names that may be in it.
        for pack in packs.values():
            for other in sorted(missing.keys() & pack.requires):
                blind[pack.id, ANY_NAME] = missing[other]
        return dict(sorted(packs.items())), folders, blind

    def _pack(self, folder: PackFolder, trusted: bool) -> tuple[Pack, list[Diagnostic]]:
        path, files = folder.pack_file, self._pictures_in(folder)
        read = partial(load_pack, folder.id, path, self.project, self.systems, files)
        return self._kept((*self._stamp(path), files), partial(read, trusted=trusted))

    def _read(self, jobs: Sequence[tuple[Path, Pack, Attachments]]) -> list[Loaded]:
        stamps = [(*self._stamp(path), pack, files) for path, pack, files in jobs]
        new = {it: job for it, job in zip(stamps, jobs, strict=True) if it not in self._previous}
        kinds = [NOTE, *(kind for system in self.systems.values() for kind in system.kinds)]
        work = Work(
            "Reading",
            [partial(self._file, *job) for job in new.values()],
            len(new),
            can_be_sent=lambda loaded: not loaded.faults,
            known=[*kinds, *{pack for _, pack, _ in jobs}],
        )
        self._cache |= zip(new, self.run(work), strict=True)
        self._cache |= {it: self._previous[it] for it in stamps if it not in new}
        return [self._cache[stamp] for stamp in stamps]

    def _file(self, path: Path, pack: Pack, files: Attachments) -> Loaded:
        if pack.id == PAGES:
            return load_note(path, self.project, pack, files)
        return load_file(path, self.project, pack, self.systems[pack.system], files)

    def _pack_of_pages(self) -> Pack:
        span = Source(self.project.root, "").whole_line()
        return Pack(id=PAGES, span=span, name="Notes", system=DEFAULT_SYSTEM, requires=())

    def _loose_pack(self, path: Path, number: int, packs: Mapping[str, Pack]) -> Pack:
        return self.systems[DEFAULT_SYSTEM].pack_type(
            # No folder's id has a full stop in it.
            id=f"loose.{number + 1}",
            span=self.project.at(path),
            name=path.name,
            system=DEFAULT_SYSTEM,
            requires=tuple(
                pack.id
                for pack in packs.values()
                if pack.system == DEFAULT_SYSTEM and not pack.loose
            ),
            loose=True,
        )
