"""How entries of any kind stand to each other."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from qmr_build.diagnostics import Finding, error
from qmr_build.diagnostics.wording import listed
from qmr_build.model import Entry, Fact, Library, check
from qmr_build.model.entry import Relation
from qmr_build.model.grouping import grouped
from qmr_build.model.library import derived
from qmr_build.model.names import key
from qmr_build.model.spelling import did_you_mean, keyed
from qmr_build.model.view import Value, remarked

MUTUAL_STANCES = (
    *("fundamentally allied", "temporarily allied", "neutral"),
    *("temporarily hostile", "fundamentally hostile"),
)
_MUTUAL = keyed(MUTUAL_STANCES)


class Tie(NamedTuple):
    """A relation between two entries that have been found."""

    source: Entry
    target: Entry
    stance: str
    written: Relation
    is_secret: bool

    @property
    def is_mutual(self) -> bool:
        return self.stance in MUTUAL_STANCES

    def other(self, entry: Entry) -> Entry:
        return self.target if entry is self.source else self.source


def ties_of(library: Library, entry: Entry) -> Sequence[Tie]:
    """Whichever of the two wrote them."""
    return all_ties(library).get(entry, ())


@derived
def all_ties(library: Library) -> dict[Entry, list[Tie]]:
    """What both have written, or what an annotation repeats, is here once."""
    ties: dict[object, Tie] = {}
    for tie in (tie for it in library.everything if it.relations for tie in _written(library, it)):
        pair = tie.source, tie.target
        same = (frozenset(pair) if tie.is_mutual else pair), key(tie.stance)
        if same not in ties or ties[same].is_secret > tie.is_secret:
            ties[same] = tie
    between_two = (tie for tie in ties.values() if tie.source is not tie.target)
    return grouped((entry, tie) for tie in between_two for entry in (tie.source, tie.target))


def relations_fact(library: Library, entry: Entry) -> Fact:
    ties = ties_of(library, entry)
    return Fact("Relations", [_in_words(tie, entry) for tie in ties], itemised=True)


def _in_words(tie: Tie, entry: Entry) -> Value:
    """One that holds one way only is told whole, so that nobody need wonder who fears whom."""
    told = tie.stance if tie.is_mutual else f"{tie.source.name} {tie.stance} {tie.target.name}"
    return remarked(tie.other(entry), told, tie.written.note)


def _written(library: Library, writer: Entry) -> Iterator[Tie]:
    source = library.annotated(writer) if writer.annotates else writer
    for relation in writer.relations:
        if source and (target := library.resolve(relation.other)):
            stance = _MUTUAL.get(key(relation.stance), relation.stance)
            is_secret = relation.secret or writer.secret or source.secret or target.secret
            yield Tie(source, target, stance, relation, is_secret)


@check("relation-conflict", Entry, rule="The Lesser Gods, page 37")
def relation_conflict(entry: Entry, library: Library) -> Iterator[Finding]:
    """A relation is not with one other entry, or two accounts of an alliance disagree.

    A pair is allied, neutral or hostile in one way only. That shows on both pages, so it need only
    be written once. Any other stance holds one way, and a pair may have several. A secret relation
    may differ from the public one.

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
    if not entry.relations:
        return
    for relation in entry.relations if "relations" not in entry.origin.lost else ():
        yield from _malformed(relation)
    seen = set()
    for tie in _written(library, entry):
        span, other = tie.written.span, tie.target
        said = other, tie.is_secret, tie.is_mutual or key(tie.stance)
        if other is tie.source:
            yield error(span, f"{other.name} has a relation with itself", "remove it")
        elif said in seen:
            yield error(span, f"{other.name} is here twice", "keep one of the two")
        elif theirs := _contradicting(library, tie, entry):
            where = theirs.written.span
            yield error(
                span,
                f"this says {tie.stance}, and {theirs.source.name} says {theirs.stance}",
                f"the other is in {where.source.name}, line {where.line}; "
                "keep one, and it will show on both",
            )
        seen.add(said)


def _malformed(relation: Relation) -> Iterator[Finding]:
    named = list(filter(None, (relation.with_, relation.god, relation.organisation)))
    if len(named) != 1:
        yield error(relation.span, "a relation is with one entry", "name it after `with:`")
    elif not relation.with_ and key(relation.stance) not in _MUTUAL:
        yield error(
            relation.span.narrowed(relation.stance),
            f"this stance must be {listed(MUTUAL_STANCES, 'or')}",
            did_you_mean(relation.stance, _MUTUAL),
            f"for any other, write `with: {named[0].text}`",
        )


def _contradicting(library: Library, tie: Tie, writer: Entry) -> Tie | None:
    alike = (
        it
        for it in ties_of(library, tie.source)
        if it.is_mutual and it.other(tie.source) is tie.target and it.is_secret == tie.is_secret
    )
    others = (it for it in alike if it.written not in writer.relations)
    return next((it for it in others if tie.is_mutual and it.stance != tie.stance), None)
