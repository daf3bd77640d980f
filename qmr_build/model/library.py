"""Every entry of every pack, and how they refer to each other."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property, wraps
from typing import TYPE_CHECKING, Any, Concatenate, NamedTuple, ParamSpec, TypeVar

from qmr_build.diagnostics import Diagnostic, Source, Span
from qmr_build.model.entry import Entry, Origin
from qmr_build.model.grouping import grouped
from qmr_build.model.name_index import NameIndex, Step, readings
from qmr_build.model.names import key, slug
from qmr_build.model.note import PAGES, Note, NoteIndex
from qmr_build.model.pack import Pack, Ruling
from qmr_build.model.reference import Attachment, Ref
from qmr_build.model.spelling import Known, keyed

if TYPE_CHECKING:
    from qmr_build.model.system import System
    from qmr_build.model.view import View

E = TypeVar("E", bound=Entry)
P = ParamSpec("P")
T = TypeVar("T")


ANY_NAME = "*"
"""In `unread`, for entries whose names are not known."""


class Linked(NamedTuple):
    """Where a link leads."""

    found: tuple[Entry, ...]
    """All that it could mean."""
    place: str = ""
    """What follows its `#`."""


def derived(
    function: Callable[Concatenate[Library, P], T],
) -> Callable[Concatenate[Library, P], T]:
    """Work `function` out once for a library and its other, positional, arguments."""

    @wraps(function)
    def remembered(library: Library, /, *args: P.args, **kwargs: P.kwargs) -> T:
        try:
            return library.memo[function][args]  # type: ignore[no-any-return]
        except KeyError:
            pass
        result = library.memo[function][args] = function(library, *args, **kwargs)
        return result

    return remembered


class Library:
    def __init__(
        self,
        systems: Mapping[str, System],
        packs: Iterable[Pack],
        entries: Iterable[Entry],
        unread: Mapping[tuple[str, str], Diagnostic] | None = None,
        rulings: Mapping[Entry, Sequence[Ruling]] | None = None,
    ) -> None:
        """`unread` has the fault of each entry that was too broken to read, by its pack and key.

        `rulings` stand in for those of the packs, to try entries under other rules.
        """
        self.systems = systems
        self.packs = {pack.id: pack for pack in packs}
        self.everything = tuple(entries)
        """The entries, the annotations on them, and the notes."""
        self.notes = tuple(it for it in self.everything if isinstance(it, Note))
        self.entries = tuple(
            it for it in self.everything if not it.annotates and not isinstance(it, Note)
        )
        self.unread = unread or {}
        self._given_rulings = rulings
        self.memo: defaultdict[object, dict[object, Any]] = defaultdict(dict)
        self._index = NameIndex(self.entries)

    def of(self, entry_type: type[E]) -> list[E]:
        return [entry for entry in self.entries if isinstance(entry, entry_type)]

    def attachments(self, *, without: Entry | None = None) -> list[Attachment]:
        """Lists the pictures and other files that its packs, entries and notes use."""
        origins = (it.origin for it in self.everything if it is not without)
        users: list[Pack | Origin] = [*self.packs.values(), *origins]
        return [file for it in users for file in it.attachments]

    def with_replaced(self, replacements: Mapping[Entry, Entry]) -> Library:
        """A library with these entries in place of its own, or this one if there are none."""
        if not replacements:
            return self
        entries = (replacements.get(entry, entry) for entry in self.everything)
        return Library(self.systems, self.packs.values(), entries, self.unread)

    @derived
    def view(self, entry: Entry) -> View[Any]:
        return entry.kind.view(entry, self)

    @derived
    def required_by(self, pack: str) -> frozenset[str]:
        """The packs that `pack` requires, and those that they do."""
        found: set[str] = set()
        waiting = [pack]
        while waiting:
            new = set(self.packs[waiting.pop()].requires) & self.packs.keys() - found
            found |= new
            waiting += new
        return frozenset(found - {pack})

    @derived
    def scope(self, pack: str | None) -> tuple[frozenset[str], ...]:
        """Where a name is looked for from `pack`, nearest first. From no pack, it is everywhere."""
        if not pack or pack not in self.packs:
            return (frozenset(self.packs),)
        beside = (self._loose,) if self.packs[pack].loose else ()
        return (frozenset({pack}), self.required_by(pack), *beside)

    @derived
    def seen_from(self, pack: str | None) -> frozenset[str]:
        """Every pack in its scope."""
        return frozenset().union(*self.scope(pack))

    @derived
    def matches(self, text: str, pack: str | None, kinds: tuple[str, ...]) -> tuple[Entry, ...]:
        """Finds all the entries of these kinds that `text` could mean, when written in `pack`."""
        if kinds in self._stand_ins and (usual := self.matches(text, pack, kinds[:1])):
            return usual
        for name, wanted in readings(text):
            for packs, index in self._search_order(pack, kinds):
                found = [
                    entry
                    for entry in index.get(key(name), ())
                    if entry.pack.id in packs
                    and (not kinds or entry.kind.name in kinds)
                    and wanted(entry)
                ]
                if found:
                    if pack and not self._all_judge_sheets(kinds):
                        found = self._unhidden(found)
                    exact = [e for e in found if name != text and e.id == slug(name)]
                    return tuple(exact or found)
        return ()

    def matches_behind(self, text: str, pack: Pack, kinds: tuple[str, ...]) -> list[Entry]:
        """Finds what `text` means in each of the packs that `pack` requires."""
        required = (it for it in pack.requires if it in self.packs)
        return [entry for it in required for entry in self.matches(text, it, kinds)]

    def meant(self, text: str, kinds: tuple[str, ...] = ()) -> tuple[Entry, ...]:
        """Finds what a name means outside any pack. A pack's entry hides those that it requires."""
        found = self.matches(text, None, kinds)
        nearest = tuple(self._unhidden(found))
        # Thug is a creature and a Quality, and it is the creature that a GM is asking after.
        for choices in nearest, tuple(it for it in nearest if it.kind.name == "creature"):
            if len(choices) == 1:
                return choices
        return found

    def follow(self, target: str, pack: str | None, span: Span | None = None) -> Linked:
        """Finds where a link written at `span` leads. A `#` may start a heading."""
        writer = self._notes_by_source.get(span.source) if span else None
        name, mark, place = target.partition("#")
        if mark and not name and writer:
            return Linked((writer,), place)
        if found := self._linked(target, pack, writer):
            return Linked(found)
        return Linked(self._linked(name.strip(), pack, writer) if name and mark else (), place)

    def candidates(self, ref: Ref) -> tuple[Entry, ...]:
        if ref.in_prose:
            return self.follow(ref.text, ref.pack, ref.span).found
        return self.matches(ref.text, ref.pack, ref.kinds)

    def resolve(self, ref: Ref | None) -> Entry | None:
        found = self.candidates(ref) if ref else ()
        return found[0] if len(found) == 1 else None

    def get(self, ref: Ref | None, entry_type: type[E]) -> E | None:
        found = self.resolve(ref)
        return found if isinstance(found, entry_type) else None

    def is_guest(self, pack: str | None) -> bool:
        return pack in self.packs and self.packs[pack].guest

    def name_of(self, ref: Ref) -> str:
        """Its target's name, or else as it was written."""
        target = self.resolve(ref)
        return target.name if target else ref.text

    def why_unread(self, text: str, pack: str) -> Diagnostic | None:
        """The fault that may be all that keeps `text` from finding an entry."""
        if not self.unread:
            return None
        names = [*(key(name) for name, _ in readings(text)), ANY_NAME]
        packs = [*sorted(self.seen_from(pack)), *([PAGES] if pack == PAGES else [])]
        places = ((other, name) for name in names for other in packs)
        return next(filter(None, map(self.unread.get, places)), None)

    def is_unread(self, text: str, pack: str) -> bool:
        return self.why_unread(text, pack) is not None

    @derived
    def names(self, pack: str | None, kinds: tuple[str, ...]) -> Known:
        """The names and aliases that can be seen from `pack`."""
        packs = self.seen_from(pack) | {PAGES}
        return keyed(
            name
            for entry in (*self.entries, *self.notes)
            if entry.pack.id in packs and (not kinds or entry.kind.name in kinds)
            for name in (*entry.aliases, entry.name)
        )

    @derived
    def references(self, entry: Entry) -> tuple[Ref, ...]:
        if entry.annotates:
            return entry.origin.references
        return (*entry.origin.references, *entry.kind.implies(entry, self))

    def backlinks(self, entry: Entry) -> Mapping[str, Sequence[Entry]]:
        """The entries that refer to `entry`, under their headings."""
        return self._backlinks.get(entry, {})

    def annotated(self, note: Entry) -> Entry | None:
        pack = self.packs[note.pack.id]
        found = set(self.matches_behind(note.annotates or "", pack, (note.kind.name,)))
        return found.pop() if len(found) == 1 else None

    def annotations(self, entry: Entry) -> Sequence[Entry]:
        return self._annotations.get(entry, ())

    def ruled(self, pack: Pack, ruling: Ruling) -> list[Entry]:
        return self._index.ruled(pack, ruling.entry)

    def rulings(self, entry: Entry) -> Sequence[Ruling]:
        rulings = self._rulings if self._given_rulings is None else self._given_rulings
        return rulings.get(entry) or rulings.get(entry.origin.written or entry, ())

    @derived
    def _linked(self, name: str, pack: str | None, writer: Note | None) -> tuple[Entry, ...]:
        """A note looks among notes first, and an entry among entries. A guest has no notes here."""
        entries = self.matches(name, pack, ()) if pack and not writer else ()
        if entries or self.is_guest(pack):
            return entries
        notes = self._note_index.find(name, writer, self.seen_from(pack))
        choices = [*((it,) for it in notes), self.meant(name) if writer or not pack else ()]
        is_secret = bool(writer and writer.secret)

        def lateness(found: tuple[Entry, ...]) -> tuple[bool, bool]:
            """No secret changes what a public link means. A note called Goblin can show one."""
            return all(it.secret for it in found) and not is_secret, found == (writer,)

        return min(filter(None, choices), key=lateness, default=())

    @cached_property
    def _note_index(self) -> NoteIndex:
        return NoteIndex(self.notes)

    @cached_property
    def _notes_by_source(self) -> dict[Source, Note]:
        return {note.at().source: note for note in self.notes}

    @derived
    def _search_order(self, pack: str | None, kinds: tuple[str, ...]) -> list[Step]:
        for_judging = bool(pack) and self._all_judge_sheets(kinds)
        return self._index.search_order(self.scope(pack), for_judging=for_judging)

    @derived
    def _all_judge_sheets(self, kinds: tuple[str, ...]) -> bool:
        every = (kind for system in self.systems.values() for kind in system.kinds)
        return bool(kinds) and {it.name for it in every if it.judges_sheets}.issuperset(kinds)

    def _unhidden(self, found: Sequence[Entry]) -> list[Entry]:
        """Leaves out each entry whose pack is required by the pack of another one."""
        return [
            entry
            for entry in found
            if not any(entry.pack.id in self.required_by(other.pack.id) for other in found)
        ]

    @cached_property
    def _stand_ins(self) -> set[tuple[str, ...]]:
        """Each pair of kinds whose second stands in for its first."""
        kinds = (kind for system in self.systems.values() for kind in system.kinds)
        return {(kind.stands_in_for, kind.name) for kind in kinds if kind.stands_in_for}

    @cached_property
    def _loose(self) -> frozenset[str]:
        return frozenset(pack.id for pack in self.packs.values() if pack.loose)

    @cached_property
    def _backlinks(self) -> dict[Entry, dict[str, list[Entry]]]:
        found: dict[Entry, dict[str, list[Entry]]] = {}
        writers = (*self.entries, *self.notes)
        for entry in sorted(writers, key=lambda it: (self.view(it).order(), key(it.name))):
            linked: set[tuple[Entry, str]] = set()
            # A mention is listed only where nothing more exact is.
            for ref in sorted(self.references(entry), key=lambda ref: ref.in_prose):
                target = self.resolve(ref)
                if not (target and ref.backlink) or target is entry:
                    continue
                if (target, "" if ref.in_prose else ref.backlink) not in linked:
                    linked |= {(target, ref.backlink), (target, "")}
                    found.setdefault(target, {}).setdefault(ref.backlink, []).append(entry)
        return found

    @cached_property
    def _annotations(self) -> dict[Entry, list[Entry]]:
        notes = (it for it in self.everything if it.annotates)
        return grouped((target, note) for note in notes if (target := self.annotated(note)))

    @cached_property
    def _rulings(self) -> dict[Entry, list[Ruling]]:
        return grouped(
            (entries[0], ruling)
            for pack in self.packs.values()
            for ruling in pack.rulings
            if len(entries := self.ruled(pack, ruling)) == 1
        )
