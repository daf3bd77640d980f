"""Planning `qmr import`: the entry files for pasted stat blocks or a spreadsheet."""

from pathlib import Path
from typing import Any

from qmr_build.authoring.changes import Changes
from qmr_build.authoring.destination import choose_pack
from qmr_build.authoring.new_entries import add_entry, checked
from qmr_build.authoring.yaml_writing import as_yaml, comment
from qmr_build.compiler import Compiled
from qmr_build.diagnostics import RequestError, Source, StoppedError
from qmr_build.diagnostics.wording import printable
from qmr_build.importer.draft import Draft
from qmr_build.importer.reading import Reader, read
from qmr_build.importer.unclear import UnclearError
from qmr_build.load.packs import DEFAULT_SYSTEM
from qmr_build.model import Pack
from qmr_build.systems import module_of


def plan_import(compiled: Compiled, source: Source, wanted: str | None, here: Path) -> Changes:
    pack, changes = choose_pack(compiled, wanted, here, "table"), Changes()
    found, kinds = _drafts(source, pack), compiled.library.systems[pack.system].kind_words

    def remark(line: int, *parts: str) -> None:
        words = ": ".join([f"{source.name}:{line}", *filter(None, parts)])
        changes.remarks.append(printable(words))

    for draft in found:
        if isinstance(draft, UnclearError):
            remark(draft.line, draft.name, "not imported", str(draft))
            continue
        try:
            add_entry(
                changes, compiled.library, pack, kinds[draft.kind], draft.name, as_file(draft)
            )
        except RequestError as problem:
            remark(draft.line, draft.name, "not imported", str(problem))
        else:
            for line, words in sorted(draft.remarks):
                remark(line, draft.name, words)
    changes.ok = len(changes.created) == len(found)
    return checked(changes, compiled) if changes.created else changes


def imported_fields(compiled: Compiled, source: Source, wanted: str | None) -> dict[str, Any]:
    """Gives the entries as fields for a form. What cannot be placed is quoted in `remarks`."""
    pack = compiled.library.packs.get(wanted or "")
    entries, remarks = [], []
    for draft in _drafts(source, pack):
        if isinstance(draft, UnclearError):
            said = [(draft.line, f"not imported: {draft}")]
        else:
            entries.append(draft.written_fields())
            said = [(n, it.replace("kept as a comment", "left out")) for n, it in draft.remarks]
        remarks += [
            ": ".join(filter(None, [f"Line {n}", draft.name, it])) for n, it in sorted(said)
        ]
    return {"entries": entries, "remarks": list(map(printable, remarks))}


def as_file(draft: Draft) -> str:
    left = "\n" + comment(["Not placed by the import:", *draft.unplaced]) if draft.unplaced else ""
    return as_yaml(draft.written_fields()) + left


def _drafts(source: Source, pack: Pack | None) -> list[Draft | UnclearError]:
    """Reads the entries. A game with no importer borrows the default game's, for tables alone."""
    own = module_of(pack.system if pack else DEFAULT_SYSTEM, "importer")
    reader: Reader = (own or module_of(DEFAULT_SYSTEM, "importer")).READER
    if not (found := read(source, reader)):
        raise StoppedError(f"Error: no stat block was found. {reader.hint}")
    if pack and not own and any(isinstance(it, Draft) and it.kind != "table" for it in found):
        raise RequestError(f"only {reader.game} stat blocks can be imported, and {pack.id} is not")
    return found
