"""Finds which of an entry's Qualities and Props some words mean."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from qmr_build.diagnostics import Finding, Span, error
from qmr_build.diagnostics.wording import listed
from qmr_build.model import Entry, Library, Ref
from qmr_build.model.names import key
from qmr_build.model.system import has_name
from qmr_build.systems.qmr.holdings.catalogue import look_up
from qmr_build.systems.qmr.holdings.held import Held, Item, Trait, own_holdings
from qmr_build.systems.qmr.kinds.being import Being
from qmr_build.systems.qmr.notation.parts import split
from qmr_build.systems.qmr.notation.ranks import Rank

H = TypeVar("H", bound=Held)


def called(library: Library, text: str, pack: str, among: Iterable[H]) -> Sequence[H]:
    """Finds the lines that `text` names, as in `Small`, `Poor Small` or `Resistance (cold)`."""
    among, wanted = list(among), key(text)
    if whole := [held for held in among if wanted in held.label_keys]:
        return whole
    if not among:
        return ()
    parts = split(text)
    entry = look_up(library, parts.name, pack)
    sorts = {key(parts.name), key(entry.name if entry else parts.name)}
    detail = {key(parts.detail or "")}
    if parts.detail:
        detail |= {key(named.name) for named in library.matches(parts.detail, pack, ())}
    named = [
        held
        for held in among
        if (held.sort in sorts or key(held.written.name) in sorts)
        and (not parts.detail or held.which in detail)
    ]
    if not parts.rank:
        return named
    # A rank tells apart Props that share a name.
    exact = [it for it in named if isinstance(it, Item) and it.written.rank is parts.rank]
    rest = [it for it in named if not (exact and isinstance(it, Item))]
    return [*(it for it in rest if it.weakness == (parts.rank is Rank.POOR)), *exact]


def several_strengths(span: Span, name: str, found: Sequence[Trait]) -> Finding:
    """Makes the error for a name that `called` finds among the Strengths more than once."""
    labels = listed((f"`{trait.label}`" for trait in found), "or")
    return error(span, f"{name} could mean several Strengths", f"write {labels}")


def is_named(library: Library, entry: Entry, name: str, subject: object) -> bool:
    """Whether a ruling for the Quality `name` reaches a subject of a finding."""
    pack = entry.pack.id
    if isinstance(subject, Held):
        return bool(called(library, name, pack, [subject]))
    if isinstance(subject, Ref) and isinstance(entry, Being):
        for held in called(library, name, pack, own_holdings(library, entry)):
            in_trait = (held.detail_ref, held.written.mark) if isinstance(held, Trait) else ()
            if subject in (held.written.holds, *in_trait):
                return True
    known = look_up(library, name, pack)
    if known and isinstance(subject, str):
        return known is look_up(library, subject, pack)
    return has_name(library, entry, name, subject)
