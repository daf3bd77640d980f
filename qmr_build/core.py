"""The compiler's one interface: text, numbers, bytes, lists and dictionaries in and out.

It needs no terminal, lock, second process or MkDocs, and changes no file of the project.
A request that cannot be met raises `RequestError` or `StoppedError`.
Each method imports what only it needs, so that a check starts quickly.
"""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from qmr_build.compiler import Compiled, Compiler
from qmr_build.compiler.lookup import sound_entry, sound_library
from qmr_build.diagnostics import FaultError, RequestError, Source, StoppedError, as_json, text
from qmr_build.load.files.names import name_as_text
from qmr_build.load.files.project import Project
from qmr_build.load.files.source import decode
from qmr_build.work import Runner, in_turn

if TYPE_CHECKING:
    from qmr_build.authoring.changes import Changes
    from qmr_build.authoring.edits.workspace import Workspace
    from qmr_build.edition.assembly import Edition
    from qmr_build.edition.files import Write
    from qmr_build.edition.frame import Frame
    from qmr_build.halves.joining import Joined
    from qmr_build.halves.secret_source import SecretSource


@dataclass(frozen=True)
class Verdict:
    ok: bool
    checked: int
    """How many entries were checked."""
    diagnostics: list[dict[str, Any]]
    """Each fault, as `qmr check --format json` has it. Those of secrets are among them."""
    notices: list[str]
    """What the writer should know, though it is no fault."""


class Core:
    """The project that `folder` is in. Outside any project, it is the packs that come with qmr."""

    def __init__(self, folder: str = ".", run: Runner = in_turn, settings: str = "") -> None:
        """`settings` names a file to use in place of mkdocs.yml."""
        self._here, self._run = Path(folder).resolve(), run
        self.project = replace(
            Project.around(self._here), given_settings=Path(settings) if settings else None
        )
        self._compiler = Compiler(self.project, run)
        self._whole: Compiled | None = None
        self._workspace: Workspace | None = None
        self._unedited: Compiled | None = None
        """The project as its files have it, for as long as it is held with edits."""

    @property
    def compiled(self) -> Compiled:
        """The whole project as it was last read. It is for callers in Python, as is `compile`."""
        return self._whole or self.compile()

    def compile(self, files: Sequence[str] = ()) -> Compiled:
        """Reads what has changed, and checks the project or only `files`."""
        paths = dict.fromkeys((self._here / it).resolve() for it in files)
        compiler = (
            self._workspace.compiler if self._workspace and self._unedited else self._compiler
        )
        found = compiler.compile(list(paths))
        self._whole = None if files else found
        return found

    def check(self, files: Sequence[str] = ()) -> Verdict:
        """Compiles, and gives the verdict."""
        found = self.compile(files)
        faults = list(map(as_json.describe, found.diagnostics))
        return Verdict(found.ok, len(found.checked), faults, found.notices)

    def show(self, name: str, form: str = "text", *, gm: bool = False, width: int = 100) -> str:
        """Gives one entry as `text`, `markdown` or `json`."""
        from qmr_build.render import export, outline

        library, entry = sound_entry(self.compiled, name, gm=gm)
        if form == "json":
            return json.dumps(export.entry_json(library, entry), indent=2)
        if form == "markdown":
            return outline.as_markdown(library, entry)
        return outline.as_text(library, entry, width)

    def export(self, form: str = "json", packs: Sequence[str] = (), *, gm: bool = False) -> str:
        """Gives the entries of these packs, or else every entry, as `json` or `markdown`."""
        from qmr_build.render import export, outline
        from qmr_build.render.selection import selection

        library = sound_library(self.compiled, gm=gm)
        chosen = selection(library, packs, gm=gm)
        if form == "json":
            return json.dumps(export.library_json(library, chosen), indent=2)
        return outline.library_markdown(library, chosen)

    def plan_vault(self, out: str, packs: Sequence[str] = (), *, gm: bool = False) -> Changes:
        """Plans a folder of linked notes for Obsidian, of these packs or else of everything."""
        from qmr_build.authoring.vault_folder import plan_vault

        try:
            return plan_vault(self.compile(), (self._here / out).resolve(), packs, gm=gm)
        except OSError as problem:
            raise RequestError(f"nothing was written: {problem}") from None

    def page(self, frame: Frame, path: str, *, gm: bool = False) -> str:
        """Gives the HTML of one page, such as `core/creatures/goblin/`, and makes no other."""
        edition = self._edition(frame, gm=gm)
        if path not in edition.pages:
            raise RequestError(f"there is no page at {path}")
        return edition.html(edition.pages[path])

    def render(
        self, frame: Frame, write: Write, *, gm: bool = False, offline: bool = True
    ) -> list[str]:
        """Makes a whole site in the theme's `frame`, and gives the paths of its pages.

        Each file is handed to `write`, in whichever process the runner makes it.
        """
        from qmr_build.edition.files import write_edition

        edition = self._edition(frame, gm=gm, offline=offline)
        write_edition(edition, write, self._run)
        return list(edition.pages)

    def offline_copy(self, frame: Frame, write: Write, *, gm: bool = False) -> dict[str, Any]:
        """Makes only the files of a site that a phone keeps, and gives the head that lists them."""
        from qmr_build.edition.files import write_offline_copy

        return write_offline_copy(self._edition(frame, gm=gm), write, self._run)

    def _edition(self, frame: Frame, *, gm: bool, offline: bool = True) -> Edition:
        """Gives the site for one sort of reader, or raises `StoppedError` if it has errors."""
        from qmr_build.edition.assembly import Edition

        sound_library(self.compiled, gm=gm)
        return Edition(self.compiled, frame, gm=gm, offline=offline)

    def bundle(self, frame: Frame) -> dict[str, Any]:
        """Gives what takes the secrets to a GM's phone. The `frame` needs no shell or files."""
        from qmr_build.halves.bundle import bundle

        sound_library(self.compiled, gm=True)
        return bundle(self.compiled, frame, self._run)

    def secret_source(self) -> SecretSource:
        """Gives all that the GM's library has and the site's public source lacks."""
        from qmr_build.halves.secret_source import secret_source

        sound_library(self.compiled, gm=True)
        return secret_source(self.compiled)

    @staticmethod
    def join(public: Mapping[str, Any], secrets: Mapping[str, Any] | None) -> Joined:
        """Gives a project's files, from a site's source and the `data` of a secret source.

        The secret source may be the older. A secret that no longer fits is a misfit.
        """
        from qmr_build.halves.joining import join

        return join(public, secrets)

    def plan_new(self, kind: str, name: str, pack: str | None = None) -> Changes:
        """Plans a short, commented entry to start from."""
        from qmr_build.authoring.new_entries import plan_new

        title = " ".join(name_as_text(name).split())
        return plan_new(self.to_change(), kind, title, pack, self._here)

    def plan_import(self, content: bytes, file_name: str, pack: str | None = None) -> Changes:
        """Plans the entries in pasted stat blocks or a spreadsheet."""
        from qmr_build.authoring.importing import plan_import

        with _pasted(content, file_name) as source:
            return plan_import(self.to_change(), source, pack, self._here)

    def import_fields(
        self, content: bytes, file_name: str, pack: str | None = None
    ) -> dict[str, Any]:
        """Gives the `entries` of pasted stat blocks or a spreadsheet as fields, with `remarks`."""
        from qmr_build.authoring.importing import imported_fields

        with _pasted(content, file_name) as source:
            return imported_fields(self.compiled, source, pack)

    def fields(self, address: str, *, is_annotation: bool = False) -> dict[str, Any] | None:
        """Gives an entry or a note, or the GM's secrets about one, as a source has them."""
        from qmr_build.authoring.edits.forms import source_fields

        return source_fields(self.compiled, address, is_annotation=is_annotation)

    @staticmethod
    def as_yaml(fields: Mapping[str, Any]) -> str:
        """Writes a form's fields as a new file would have them."""
        from qmr_build.authoring.edits.forms import as_yaml

        return as_yaml(fields)

    @staticmethod
    def from_yaml(typed: str) -> dict[str, Any]:
        """Gives the `fields` that were typed as YAML, or else their `faults`."""
        from qmr_build.authoring.edits.forms import from_yaml

        return from_yaml(typed)

    def apply_edits(
        self, edits: object, pictures: Mapping[str, bytes] | None = None, *, reread: bool = True
    ) -> dict[str, Any]:
        """Gives the files that the workshop's edits change, and what becomes of each edit.

        They are applied to the project without any earlier edits, and later requests see the
        result. A caller who knows that no file has changed need not have them `reread`.
        """
        from qmr_build.authoring.edits.apply import apply_edits
        from qmr_build.authoring.edits.workspace import Workspace

        base = None if reread else self._unedited or self._whole
        self.forget_edits()
        base = base or self.to_change()
        self._workspace = self._workspace or Workspace(self._compiler)
        answer, self._whole = apply_edits(self._workspace, base, edits, pictures or {})
        self._unedited = base
        return answer

    def forget_edits(self) -> None:
        """Goes back to the project as its files have it, and reads them when next asked."""
        self._whole = self._unedited = None

    def plan_reveal(self, names: Sequence[str], pack: str | None = None) -> Changes:
        """Plans the moves that make secret entries or notes public."""
        from qmr_build.authoring.reveal.plan import plan_reveal

        return plan_reveal(self.to_change(), names, pack)

    def to_change(self) -> Compiled:
        """Reads the project afresh, since a plan must fit its files as they are now."""
        if not self.project.found:
            raise RequestError("there is no project here to write in; start one with qmr init DIR")
        return self.compile()


@contextmanager
def _pasted(content: bytes, file_name: str) -> Iterator[Source]:
    """Gives the text to import, and turns a fault in reading it into a refusal."""
    if Path(file_name).suffix.lower() in (".xlsx", ".xls", ".ods", ".numbers"):
        raise RequestError("save the spreadsheet as CSV UTF-8, and import that")
    try:
        yield decode(content, Path(file_name), file_name)
    except FaultError as fault:
        raise StoppedError(text.describe(fault.diagnostic)) from None
