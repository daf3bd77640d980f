"""The part of a library that an export has."""

from collections.abc import Sequence
from dataclasses import dataclass

from qmr_build.diagnostics import RequestError
from qmr_build.diagnostics.wording import listed
from qmr_build.load.files.names import name_as_text
from qmr_build.model import Entry, Library, Pack
from qmr_build.model.names import key
from qmr_build.model.spelling import did_you_mean, keyed


@dataclass(frozen=True)
class Selection:
    packs: list[Pack]
    entries: frozenset[Entry]
    """The packs' entries and notes, and the entries of other packs that they annotate."""
    credited: list[Pack]
    """The packs, and then any others whose words their entries may show."""


def selection(library: Library, names: Sequence[str], *, gm: bool) -> Selection:
    """Selects the packs with these ids or names. With none, it selects the whole library."""
    every = list(library.packs.values())
    if not names:
        return Selection(every, frozenset((*library.entries, *library.notes)), every)
    known = [pack for pack in every if gm or not pack.secret]
    packs = list(dict.fromkeys(_pack_called(name_as_text(name), known) for name in names))
    ids = {pack.id for pack in packs}
    writers = {
        entry: {it.pack.id for it in (entry, *library.annotations(entry))}
        for entry in (*library.entries, *library.notes)
    }
    entries = frozenset(entry for entry in writers if writers[entry] & ids)
    used = set[str]().union(*map(writers.__getitem__, entries), *map(library.required_by, ids))
    return Selection(packs, entries, packs + [it for it in known if it.id in used - ids])


def _pack_called(name: str, packs: Sequence[Pack]) -> Pack:
    found = [it for it in packs if it.id == name]
    found = found or [it for it in packs if key(name) in (key(it.id), key(it.name))]
    if len(found) == 1:
        return found[0]
    if found:
        raise RequestError(f"{name} could mean {listed((it.id for it in found), 'or')}")
    ids = [it.id for it in packs]
    hint = did_you_mean(name, keyed(ids)) or (ids and f"choose {listed(ids, 'or')}")
    raise RequestError(f"there is no pack called {name}" + (f"; {hint}" if hint else ""))
