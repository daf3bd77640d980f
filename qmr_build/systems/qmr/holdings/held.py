"""An entry's Strengths, Weaknesses and Props, each with what the catalogue knows of it."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from typing import Any

from qmr_build.diagnostics import Finding, error, warning
from qmr_build.model import Entry, Library, Missing, Prose, Ref
from qmr_build.model.library import derived
from qmr_build.model.names import key
from qmr_build.model.record import record
from qmr_build.systems.qmr.holdings.catalogue import (
    BOUGHT,
    HOMELAND,
    ORDINATION,
    ORGANISATION,
    SIZES,
    look_up,
    racial_lines,
    type_in_catalogue,
)
from qmr_build.systems.qmr.kinds.being import Being
from qmr_build.systems.qmr.kinds.character import Character
from qmr_build.systems.qmr.kinds.party import Party
from qmr_build.systems.qmr.kinds.prop import Prop
from qmr_build.systems.qmr.kinds.race import Race
from qmr_build.systems.qmr.kinds.session import Session
from qmr_build.systems.qmr.notation.ranks import Rank
from qmr_build.systems.qmr.notation.written import (
    Carried,
    Companion,
    PropType,
    Quality,
    QualityType,
    Written,
)

# The kind of entry that a Quality's detail names, and how that entry lists those who have it.
_DETAILS = {
    HOMELAND: ("place", "Homeland of"),
    ORGANISATION: ("organisation", "Members"),
    ORDINATION: ("god", "Priests"),
}
_PROP_TYPES = {
    prop_type: re.compile(r"\b" + re.sub("[ -]", r"\\W?", prop_type) + r"\b", re.IGNORECASE)
    for prop_type in PropType
}


@record(kw_only=True, eq=False)
class Held:
    """A Strength, Weakness or Prop, with what the library knows of it."""

    written: Written
    ref: Ref
    entry: Entry | None
    sort: str
    """The key of its name, the same for every spelling."""
    which: str
    """The key of its detail."""
    arcane: bool
    weakness: bool = False

    @property
    def label(self) -> str:
        return self.written.label

    @cached_property
    def label_keys(self) -> tuple[str, str]:
        return key(self.written.label), key(self.label)

    @property
    def meaning(self) -> Prose | None:
        return self.written.note or (self.entry.summary if self.entry else None)

    def error(self, message: str, *hints: str) -> Finding:
        """Makes an error that is shown on this line, and that a ruling for it can lift."""
        return error(self.written.span, message, *hints, about=[self])

    def warning(self, message: str, *hints: str) -> Finding:
        return warning(self.written.span, message, *hints, about=[self])

    def __str__(self) -> str:
        written = self.written
        rank = f"{written.rank.printed} " if written.rank else ""
        detail = f" ({written.detail})" if written.detail else ""
        return f"{rank}{written.name}{'*' * self.arcane}{detail}"


@record(kw_only=True, eq=False)
class Trait(Held):
    written: Quality
    type: QualityType
    tags: frozenset[str]
    detail_ref: Ref | None
    detail_entry: Entry | None

    @property
    def contradicted(self) -> bool:
        """The sheet says that it is of one type, and the catalogue of another."""
        claimed = self.written.type or (QualityType.GEAR if self.written.holds else None)
        return claimed not in (None, self.type)

    @property
    def gives_size(self) -> bool:
        return self.sort in SIZES and self.written.step > Rank.AVERAGE.step

    def without_claims(self) -> "Trait":
        """As it would be if the sheet gave it no type and no tags."""
        written = replace(self.written, type=None, tags=())
        return replace(self, written=written, **_typing(written, self.entry))


@record(kw_only=True, eq=False)
class Item(Held):
    written: Carried
    type: PropType | None

    @property
    def label(self) -> str:
        """Without its type, which may be written where a detail would be."""
        detail = self.written.detail or ""
        for form in _PROP_TYPES.values():
            detail = form.sub("", detail)
        detail = detail.strip(" ,;")
        return f"{self.written.name} ({detail})" if detail else self.written.name


def trait_of(
    library: Library,
    quality: Quality,
    owner: Entry,
    race: Race | None = None,
    *,
    weakness: bool = False,
) -> Trait:
    pack, private = quality.pack or owner.pack.id, quality.secret
    entry = race or look_up(library, quality.name, pack)
    sort = key(entry.name if entry else quality.name)
    detail_ref = None
    if sort in _DETAILS and quality.detail and not quality.open:
        kind, backlink = _DETAILS[sort]
        missing = Missing.INVENTED if isinstance(owner, Character) else Missing.FINE
        detail_ref = Ref(quality.detail, pack, (kind,), quality.span, backlink, missing, private)
    named = library.resolve(detail_ref)
    kinds = (entry.kind.name,) if entry else BOUGHT
    return Trait(
        written=quality,
        ref=Ref(quality.name, pack, kinds, quality.span, None, Missing.FINE, private),
        entry=entry,
        sort=sort,
        which=key(named.name if named else quality.detail or ""),
        weakness=weakness,
        detail_ref=detail_ref,
        detail_entry=named,
        **_typing(quality, entry),
    )


def _typing(quality: Quality, entry: Entry | None) -> dict[str, Any]:
    if entry:
        type_, arcane = type_in_catalogue(entry)
    else:
        starred = QualityType.POWER if quality.starred else QualityType.LEARNED
        type_ = quality.type or (QualityType.GEAR if quality.holds else starred)
        arcane = quality.starred or type_ in (QualityType.POWER, QualityType.ENHANCEMENT)
    # Gear can be enchanted, whatever the catalogue says of the plain article.
    enchanted = type_ is QualityType.GEAR and (quality.starred or bool(quality.holds))
    tags = frozenset(map(key, quality.tags + (entry.tags if entry else ())))
    return {"type": type_, "arcane": arcane or enchanted, "tags": tags}


def item_of(library: Library, carried: Carried, owner: Entry) -> Item:
    pack, private = carried.pack or owner.pack.id, carried.secret
    ref = Ref(carried.name, pack, ("prop",), carried.span, "Carried by", Missing.FINE, private)
    prop = library.get(ref, Prop)
    return Item(
        written=carried,
        ref=ref,
        entry=prop,
        sort=key(prop.name if prop else carried.name),
        which=key(carried.detail or ""),
        arcane=bool(carried.starred or carried.holds or (prop and (prop.arcane or prop.holds))),
        type=carried.type or type_in_brackets(carried) or (prop.type if prop else None),
    )


def type_in_brackets(carried: Carried) -> PropType | None:
    words = f"{carried.detail or ''} {carried.remark or ''}"
    places = {found.start(): t for t, form in _PROP_TYPES.items() if (found := form.search(words))}
    return places[min(places)] if places else None


@record()
class Holdings:
    strengths: tuple[Trait, ...] = ()
    weaknesses: tuple[Trait, ...] = ()
    props: tuple[Item, ...] = ()

    @property
    def lists(self) -> dict[str, tuple[Held, ...]]:
        return {"Strengths": self.strengths, "Weaknesses": self.weaknesses, "Props": self.props}

    def __iter__(self) -> Iterator[Held]:
        return iter((*self.strengths, *self.weaknesses, *self.props))

    @cached_property
    def hit_points(self) -> int:
        """The ranks that bring every Strength down to Poor (page 61). One more zeroes it out."""
        return sum(trait.written.step for trait in self.strengths)

    @cached_property
    def size(self) -> Trait | None:
        return next((trait for trait in self.strengths if trait.gives_size), None)


@derived
def own_holdings(library: Library, being: Being) -> Holdings:
    """What an entry lists itself, without what it inherits."""
    race = racial_lines(library, being).get
    first = being.origin.written or being
    return Holdings(
        tuple(_kept_trait(library, it, first, race(it)) for it in being.strengths),
        tuple(trait_of(library, it, being, race(it), weakness=True) for it in being.weaknesses),
        tuple(item_of(library, carried, being) for carried in being.props),
    )


@derived
def _kept_trait(library: Library, quality: Quality, owner: Entry, race: Race | None) -> Trait:
    """Remembers a Strength, since most of a character's are the same from one level to the next."""
    return trait_of(library, quality, owner, race)


@derived
def listed_props(library: Library, entry: Entry) -> tuple[Item, ...]:
    """The Props that an entry of any kind writes out."""
    if isinstance(entry, Being):
        return own_holdings(library, entry).props
    if isinstance(entry, Session):
        lines = tuple(line for change in entry.changes for line in change.gains)
    else:
        lines = entry.props if isinstance(entry, Party) else ()
    return tuple(item_of(library, line, entry) for line in lines)


def prop_references(party: Party, library: Library) -> Iterator[Ref]:
    return (item.ref for item in listed_props(library, party))


@derived
def companion_of(library: Library, trait: Trait, owner: Being) -> Holdings:
    companion = trait.written.companion
    assert companion

    def its(line: Quality, *, weakness: bool = False) -> Trait:
        """A companion is as secret as the Quality that brings it."""
        line = replace(line, secret=trait.written.secret, pack=trait.written.pack)
        return trait_of(library, line, owner, weakness=weakness)

    return Holdings(
        tuple(map(its, companion.strengths)),
        tuple(its(line, weakness=True) for line in companion.weaknesses),
    )


def companions(library: Library, being: Being) -> dict[Trait, Holdings]:
    strengths = own_holdings(library, being).strengths
    return {it: companion_of(library, it, being) for it in strengths if it.written.companion}


def animals(library: Library, being: Being, own: Holdings) -> list[tuple[Companion, Holdings]]:
    """Lists the companions that these Strengths bring, each with what it has."""
    return [
        (animal, companion_of(library, trait, being))
        for trait in own.strengths
        if (animal := trait.written.companion)
    ]


def with_companions(library: Library, being: Being) -> list[Holdings]:
    return [own_holdings(library, being), *companions(library, being).values()]


def implied_references(being: Being, library: Library) -> Iterator[Ref]:
    for held in own_holdings(library, being):
        yield held.ref
        if isinstance(held, Trait) and held.detail_ref:
            yield held.detail_ref
    for holdings in companions(library, being).values():
        yield from (held.ref for held in holdings)
