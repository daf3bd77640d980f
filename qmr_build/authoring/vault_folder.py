"""Plans the writing of an export for Obsidian, in a folder that may have someone's own files.

A record in the folder has a digest of each file that an export wrote. Only a file that still has
its digest is ever replaced or removed.
"""

import json
import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from hashlib import sha256
from pathlib import Path

from qmr_build.authoring.changes import Changes
from qmr_build.compiler import Compiled
from qmr_build.compiler.lookup import sound_library
from qmr_build.diagnostics import RequestError
from qmr_build.diagnostics.wording import count, printable
from qmr_build.load.files.names import name_as_text
from qmr_build.model import Library
from qmr_build.render.selection import selection
from qmr_build.render.vault.files import vault_files
from qmr_build.render.vault.names import as_compared

RECORD = ".qmr-export.json"
_MOST_NAMED = 10


@dataclass(frozen=True)
class _Record:
    digests: dict[str, str]
    """By each file's path in the folder."""
    has_secrets: bool


def plan_vault(compiled: Compiled, out: Path, packs: Sequence[str], *, gm: bool) -> Changes:
    """Plans a note for each entry of these packs in `out`, a path with its links resolved."""
    library = sound_library(compiled, gm=gm)
    if out.is_relative_to(compiled.project.content):
        raise RequestError("the notes cannot go inside content/")
    record = _read_record(out)
    if record.has_secrets and not gm:
        raise RequestError(f"{out} has an export with secrets; add --gm, or choose another folder")
    library = _without_notes(library, {out / _for_disk(name) for name in record.digests})
    files = vault_files(library, selection(library, packs, gm=gm), gm=gm)
    changes = _changes(out, files, record, gm=gm)
    notes = sum(name.endswith(".md") for name in files)
    removed = sum(it is None for it in changes.replaced.values())
    changes.summary.append(
        f"Exported {count(notes, 'note')} and {count(len(files) - notes, 'attachment')}"
        f"{', with secrets,' * gm} to {printable(compiled.project.name_of(out))}."
        " Start at Contents."
    )
    if removed:
        changes.summary.append(f"Removed {count(removed, 'file')} that only the last export had.")
    if gm:
        changes.remarks.append("Anyone who has the folder can read the secrets in it.")
    return changes


def _changes(out: Path, files: Mapping[str, bytes], record: _Record, *, gm: bool) -> Changes:
    changes, digests, theirs = Changes(), dict[str, str](), []
    listing = cache(_listing)

    def on_disk(name: str) -> Path:
        """Gives a file's path as the disk spells it, since `goblin.md` may be `Goblin.md` there."""
        path = out
        for step in name.split("/"):
            alike = listing(path).get(as_compared(step), [])
            path /= alike[0] if alike and _for_disk(step) not in alike else _for_disk(step)
        return path

    wanted = {on_disk(name): content for name, content in files.items()}
    written = {on_disk(name): digest for name, digest in record.digests.items()}
    for path in {**wanted, **written}:
        new, name = wanted.get(path), name_as_text(path.relative_to(out).as_posix())
        is_direct = path.resolve() == path
        old = path.read_bytes() if is_direct and path.is_file() else None
        if is_direct and not os.path.lexists(path):
            if new is not None:
                changes.create(path, new)
        elif old is None or (old != new and _digest(old) != written.get(path)):
            theirs.append(name)
            digests |= {name: written[path]} if path in written and new is not None else {}
            continue
        elif old != new:
            changes.replace(path, new)
        if new is not None:
            digests[name] = _digest(new)
    text = json.dumps({"format": 1, "secrets": gm, "files": digests}, indent=0, sort_keys=True)
    if not os.path.lexists(out / RECORD):
        changes.create(out / RECORD, text.encode())
    elif _Record(digests, gm) != record:
        changes.replace(out / RECORD, text.encode())
    if theirs:
        changes.remarks += [
            f"Kept {count(len(theirs), 'file')} that you wrote or changed."
            " To have the export's instead, move yours away and export again:",
            *(f"  {printable(name)}" for name in theirs[:_MOST_NAMED]),
            *[f"  and {len(theirs) - _MOST_NAMED:,} more"] * (len(theirs) > _MOST_NAMED),
        ]
    return changes


def _read_record(out: Path) -> _Record:
    path = out / RECORD
    if not os.path.lexists(path):
        return _Record({}, has_secrets=False)
    try:
        data = json.loads(path.read_bytes())
        if data["format"] == 1 and all(map(_is_inside, data["files"].keys())):
            return _Record(data["files"], bool(data["secrets"]))
    except (ValueError, TypeError, KeyError, AttributeError):
        pass
    raise RequestError(f"{path} cannot be read; remove it, and every file there counts as yours")


def _is_inside(name: str) -> bool:
    steps = name.split("/")
    return all(it and it[0] != "." and not {*it} & {*"\\:\0"} for it in steps)


def _without_notes(library: Library, files: set[Path]) -> Library:
    """Leaves out the notes of an earlier export, which the project has if it was made in pages/."""
    exported = {it for it in library.notes if it.at().source.path in files}
    if not exported:
        return library
    kept = (it for it in library.everything if it not in exported)
    return Library(library.systems, library.packs.values(), kept, library.unread)


def _listing(folder: Path) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for path in sorted(folder.iterdir()) if folder.is_dir() else ():
        found.setdefault(as_compared(name_as_text(path.name)), []).append(path.name)
    return found


def _for_disk(name: str) -> str:
    """Gives the name that is stored as UTF-8, whatever the locale."""
    return os.fsdecode(name.encode())


def _digest(content: bytes) -> str:
    return sha256(content).hexdigest()
