"""Fields that lead from an entry to another of its kind, such as `extends` and `within`."""

from collections.abc import Callable, Iterator
from typing import TypeVar

from qmr_build.diagnostics import Finding, error
from qmr_build.model.entry import Entry
from qmr_build.model.library import Library
from qmr_build.model.reference import Ref

E = TypeVar("E", bound=Entry)

MAX_CHAIN = 32


def parent(library: Library, entry: E, ref: Ref | None) -> E | None:
    """What `ref` finds. A pack's own Goblin may extend the Goblin that it hides."""
    found = library.get(ref, type(entry))
    if found is entry and ref:
        for pack in entry.pack.requires:
            if pack in library.packs and (hidden := library.matches(ref.text, pack, ref.kinds)):
                return hidden[0] if isinstance(hidden[0], type(entry)) else None
    return found


def ancestors(library: Library, entry: E, step: Callable[[E], Ref | None]) -> list[E]:
    """Nearest first. It stops after an entry that it has met before, or one past the limit."""
    chain = [entry]
    while len(chain) <= MAX_CHAIN + 1 and chain[-1] not in chain[:-1]:
        following = parent(library, chain[-1], step(chain[-1]))
        if not following:
            break
        chain.append(following)
    return chain[1:]


def chain_faults(
    library: Library, entry: E, step: Callable[[E], Ref | None], field: str
) -> Iterator[Finding]:
    """A loop that `entry` is on, or a chain from it that passes the limit."""
    chain = ancestors(library, entry, step)
    if entry in chain:
        path = " → ".join(link.name for link in [entry, *chain])
        yield error(
            entry.at(field),
            f"`{field}` goes round in a loop: {path}",
            f"remove `{field}` from one of them",
        )
    elif len(chain) > MAX_CHAIN:
        yield error(
            entry.at(field),
            f"`{field}` goes more than {MAX_CHAIN} entries deep",
            f"name one nearer to {chain[-1].name}",
        )
