"""Planning the files of new entries, and the whole of `qmr new`."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from qmr_build.authoring.changes import Changes, as_on_disk
from qmr_build.authoring.destination import choose_pack
from qmr_build.authoring.starter import starter
from qmr_build.compiler import Compiled, Compiler
from qmr_build.compiler.redaction import report
from qmr_build.diagnostics import RequestError
from qmr_build.diagnostics.wording import printable
from qmr_build.load.fields.normalise import spelling
from qmr_build.model import Kind, Library, Pack
from qmr_build.model.names import id_of


def plan_new(compiled: Compiled, kind: str, name: str, wanted: str | None, here: Path) -> Changes:
    pack = choose_pack(compiled, wanted, here, spelling(kind))
    system, changes = compiled.library.systems[pack.system], Changes()
    if not (chosen := system.kind_words.get(spelling(kind))):
        kinds = ", ".join(it.name for it in system.kinds)
        raise RequestError(f"{kind} is not a kind; they are {kinds}")
    add_entry(changes, compiled.library, pack, chosen, name, starter(chosen, name))
    return checked(changes, compiled)


def add_entry(
    changes: Changes, library: Library, pack: Pack, kind: Kind[Any], name: str, text: str
) -> None:
    """Adds a file for an entry, unless its pack has an entry of that name."""
    entry_id = id_of(name, kind.name)
    if not entry_id:
        raise RequestError(f"the name `{name}` needs a letter or a digit")
    for other in library.matches(f"{pack.id}/{kind.plural}/{entry_id}", pack.id, (kind.name,)):
        if other.pack is pack and other.id == entry_id:
            raise RequestError(f"{other.name} is already in {other.at().source.name}")
    changes.create(as_on_disk(pack.folder, f"{kind.plural}/{entry_id}.yml"), text.encode())


def checked(changes: Changes, before: Compiled) -> Changes:
    """Names the new files, and remarks on any faults that they would have."""
    pending = changes.pending
    after = Compiler(replace(before.project, pending=pending)).compile(list(pending))
    changes.summary = [printable(before.project.name_of(path)) for path in pending]
    if faults := report(after, after.diagnostics, gm=False):
        changes.remarks.append(faults.removesuffix("\n"))
    changes.ok &= after.ok
    return changes
