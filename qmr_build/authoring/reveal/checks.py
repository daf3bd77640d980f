"""Reasons not to reveal: those that are known beforehand, and those that the result shows."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import fields, is_dataclass
from typing import Any

from qmr_build.authoring.reveal.moves import Moves, respelt
from qmr_build.compiler import Compiled
from qmr_build.diagnostics import Span
from qmr_build.markup.hidden.marks_in_text import without_marks
from qmr_build.model import Attachment, Entry, Library, Pack, Prose, Ref
from qmr_build.model.note import PAGES
from qmr_build.model.secrets import secret_parts, without_secret_parts


def obstacles(
    library: Library, entries: Sequence[Entry], packs: Mapping[Entry, Pack]
) -> Iterator[str]:
    for entry in entries:
        pack = packs.get(entry)
        for ref in (it for it in library.references(entry) if not it.private):
            target = library.resolve(ref)
            if not target or target in entries:
                continue
            refers = f"{_at(ref.span)}: {entry.name} refers to {target.name}, which is"
            if target.secret:
                yield f"{refers} still secret; reveal both at once, or move this into `gm_notes`"
            elif pack and target.pack.id not in {PAGES, *library.seen_from(pack.id)}:
                yield f"{refers} in the pack {target.pack.id}; {_require(pack, target.pack)}"
        if not pack:
            continue
        if pack.system != entry.pack.system:
            yield f"{entry.name} is for another game than the pack {pack.id}"
        elif pack.id not in library.seen_from(entry.pack.id):
            yield f"your secrets would lose sight of {entry.name}; {_require(entry.pack, pack)}"
        address = f"{pack.id}/{entry.kind.plural}/{entry.id}"
        for other in library.entries:
            if address in (other.address, *other.former_addresses):
                yield f"{_at(other.at())}: there is a {other.kind.name} at {address}; rename one"


def damage(moves: Moves, before: Compiled, after: Compiled) -> Iterator[str]:
    """Whatever is different, other than that these entries are public."""
    known = Counter((it.code, it.message) for it in before.diagnostics)
    for fault in (it for it in after.diagnostics if it.is_error):
        known[fault.code, fault.message] -= 1
        if known[fault.code, fault.message] < 0:
            yield f"{fault.span.source.name} would have an error: {fault.message}"
    old, new = before.library, after.library
    places = {_place(it): it for it in (*new.entries, *new.notes)}
    successors = {it: places.get(_place(it, moves)) for it in (*old.entries, *old.notes)}
    for entry, successor in successors.items():
        if not successor:
            yield f"{entry.name} would be lost"
            continue
        if entry in moves.moved and successor.secret:
            yield f"{entry.name} would still be secret, by its name or folder; rename or move it"
        elif entry not in moves.moved and entry.secret and not successor.secret:
            yield f"{entry.name} would be public too; name it as well, or give it `secret: true`"
        elif entry in moves.moved and not _is_same(entry, successor, moves):
            yield f"{entry.name} would not read as it does now; move it by hand"
        if len(new.annotations(successor)) < len(old.annotations(entry)):
            yield f"{entry.name} would lose an annotation from another pack"
        now = {
            (ref.text, ref.kinds, ref.private): new.resolve(ref)
            for part in (successor, *new.annotations(successor))
            for ref in new.references(part)
        }
        for ref in (it for part in (entry, *old.annotations(entry)) for it in old.references(part)):
            if target := old.resolve(ref):
                wanted = successors[target]
                written = moves.respelt.get(ref.text, ref.text), ref.kinds, ref.private
                if now.get(written, wanted) is not wanted:
                    yield f"{_at(ref.span)}: {ref.text} would no longer mean {target.address}"


def _place(entry: Entry, moves: Moves | None = None) -> tuple[object, ...]:
    """What tells it from every other: as it is, or as it will be after `moves`."""
    path = entry.at().source.path
    return moves.moved.get(entry, path) if moves else path, entry.kind.name, entry.id


def _is_same(entry: Entry, successor: Entry, moves: Moves) -> bool:
    if entry.pack.secret and secret_parts(successor):
        return False
    old, new = (_content(without_secret_parts(it), moves) for it in (entry, successor))
    return bool(old == new)


def _content(value: Any, moves: Moves) -> Any:
    """What it says, without where it is written."""
    if isinstance(value, Span):
        return None
    if isinstance(value, Attachment):
        return value.file.read_bytes()
    if isinstance(value, str):
        return respelt(value, moves.respelt).strip()
    if isinstance(value, Ref):
        return _content(value.text, moves)
    if isinstance(value, Prose):
        words = " ".join(without_marks(value.text).split())
        return _content((words, *value.attachments.values()), moves) if words else None
    if isinstance(value, Mapping):
        return _content(tuple(value.items()), moves)
    if isinstance(value, tuple):
        return [_content(it, moves) for it in value]
    if not is_dataclass(value):
        return value
    placing = ("kind", "pack", "origin", "secret", "file", "path", "tags")
    names = (it.name for it in fields(value) if it.name not in placing)
    return {name: _content(getattr(value, name), moves) for name in names}


def _at(span: Span) -> str:
    return f"{span.source.name}:{span.line}"


def _require(pack: Pack, other: Pack) -> str:
    return f"add `{other.id}` to `requires` in {pack.span.source.name}"
