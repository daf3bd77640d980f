"""Fields that lead from an entry to another like it, such as `extends` and `within`."""

from collections.abc import Callable, Iterator
from operator import attrgetter
from typing import TypeVar, cast

from qmr_build.diagnostics import Finding, error
from qmr_build.model.entry import Entry
from qmr_build.model.library import Library, derived
from qmr_build.model.reference import Ref

E = TypeVar("E", bound=Entry)

MAX_CHAIN = 32


def parent(library: Library, entry: E, ref: Ref | None) -> E | None:
    """What `ref` finds. A pack's own Goblin may extend the Goblin that it hides."""
    found = library.resolve(ref)
    if found is entry and ref:
        found = next(iter(library.matches_behind(ref.text, entry.pack, ref.kinds)), found)
    # One type may be a variety of the other, as a person is of a creature.
    is_akin = found and (isinstance(found, type(entry)) or isinstance(entry, type(found)))
    return cast(E, found) if is_akin else None


def ancestors(library: Library, entry: E, step: Callable[[E], Ref | None]) -> list[E]:
    """Nearest first. It stops after an entry that it has met before, or one past the limit."""
    chain = [entry]
    while len(chain) <= MAX_CHAIN + 1 and chain[-1] not in chain[:-1]:
        following = parent(library, chain[-1], step(chain[-1]))
        if not following:
            break
        chain.append(following)
    return chain[1:]


@derived
def _on_loops(library: Library, sort: type[Entry], field: str) -> set[Entry]:
    seen: set[Entry] = set()
    found: set[Entry] = set()
    for start in library.of(sort):
        path: list[Entry] = []
        link: Entry | None = start
        while link and link not in seen:
            seen.add(link)
            path.append(link)
            link = parent(library, link, getattr(link, field))
        if link and link in path:
            found.update(path[path.index(link) :])
    return found


def chain_faults(library: Library, entry: Entry, field: str) -> Iterator[Finding]:
    """A loop that `entry` is on, or a chain that passes the limit at `entry`."""
    step = attrgetter(field)
    chain = ancestors(library, entry, step)
    is_long = len(chain) > MAX_CHAIN
    if entry in chain or (is_long and entry in _on_loops(library, type(entry), field)):
        path = " → ".join(link.name for link in [entry, *chain]) + " …" * (entry not in chain)
        yield error(
            entry.at(field),
            f"`{field}` goes round in a loop: {path}",
            f"remove `{field}` from one of them",
        )
    elif is_long and not parent(library, chain[-1], step(chain[-1])):
        yield error(
            entry.at(field),
            f"`{field}` goes more than {MAX_CHAIN} entries deep",
            f"name one nearer to {chain[-1].name}",
        )
