"""Allies and enemies, among gods or among organisations, and the drawing of them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from qmr_build.diagnostics import Finding, Span, error
from qmr_build.model import Entry, Fact, Library, Prose, Ref, View, check
from qmr_build.model.library import derived
from qmr_build.model.view import remarked

_MOST_DRAWN = 60


@dataclass(frozen=True, kw_only=True)
class Relation:
    span: Span
    stance: str
    god: Ref | None = None
    organisation: Ref | None = None
    note: Prose | None = None

    @property
    def other(self) -> Ref | None:
        return self.god or self.organisation


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Related(Entry):
    relations: tuple[Relation, ...] = ()


R = TypeVar("R", bound=Related)


class Arc(NamedTuple):
    upper: int
    lower: int
    stance: str


class Web(NamedTuple):
    """Names in a column, with arcs between their places in it."""

    entries: Sequence[Related]
    arcs: list[Arc]


@derived
def relations(library: Library) -> dict[Related, dict[Related, Relation]]:
    """Each entry's relations, whichever of the two wrote them. Its own account comes first."""
    found: defaultdict[Related, dict[Related, Relation]] = defaultdict(dict)
    for entry in library.of(Related):
        for relation in entry.relations:
            if other := library.get(relation.other, Related):
                found[entry][other] = relation
                found[other].setdefault(entry, relation)
    return dict(found)


def web_of(library: Library, entries: Sequence[Related]) -> Web:
    places = {entry: place for place, entry in enumerate(entries[:_MOST_DRAWN])}
    arcs = [
        Arc(places[entry], places[other], relation.stance)
        for entry in places
        for other in places
        if places[entry] < places[other]
        and (relation := relations(library).get(entry, {}).get(other))
        and relation.stance != "neutral"
    ]
    return Web(list(places), arcs)


def all_relations(library: Library) -> list[Web]:
    """A web for each set that is joined up, with those who are related kept near each other."""
    known, seen, webs = relations(library), set(), []
    for first in known:
        members, waiting = [], [first]
        while waiting:
            if (entry := waiting.pop()) not in seen:
                seen.add(entry)
                members.append(entry)
                waiting += known[entry]
        webs += [web_of(library, members)] if members else []
    return [web for web in webs if web.arcs]


class RelatedView(View[R]):
    def relations(self) -> dict[Related, Relation]:
        return relations(self.library).get(self.entry, {})

    def web(self) -> Web:
        return web_of(self.library, [self.entry, *self.relations()])

    def relations_fact(self) -> Fact:
        lines = [remarked(other, it.stance, it.note) for other, it in self.relations().items()]
        return Fact("Allies and rivals", lines, itemised=True)


@check("relation-conflict", Related, rule="The Lesser Gods, page 37")
def relation_conflict(entry: Related, library: Library) -> Iterator[Finding]:
    """Two accounts of how two gods, or two organisations, stand disagree.

    A pair has one relation, which shows on both pages, so it need only be written once. Nothing
    has a relation with itself.

    ```diff
     kind: god
     name: Mirelda
     estate: Hearth
     relations: [{god: Darn, stance: temporarily hostile}]
     ---
     kind: god
     name: Darn
     estate: College
    -relations: [{god: Mirelda, stance: fundamentally allied}]
    ```
    """
    seen: dict[Related, Relation] = {}
    for relation in entry.relations:
        other = library.get(relation.other, Related)
        if other is entry:
            yield error(relation.span, f"{entry.name} has a relation with itself", "remove it")
        elif other and seen.setdefault(other, relation) is not relation:
            yield error(relation.span, f"{other.name} is here twice", "keep one of the two")
        elif other and (theirs := relations(library)[other][entry]).stance != relation.stance:
            yield error(
                relation.span,
                f"this says {relation.stance}, and {other.name} says {theirs.stance}",
                f"the other is in {theirs.span.source.name}, line {theirs.span.line}; "
                "keep one, and it will show on both",
            )
