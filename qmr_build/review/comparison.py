"""A project beside its earlier self, as one reader may see them."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from qmr_build.compiler import Compiled
from qmr_build.diagnostics import Source
from qmr_build.load.fields.written import as_written
from qmr_build.model import Entry, Library, Pack, Prose, Role, View
from qmr_build.model.changes import Change, Earlier, meaning
from qmr_build.model.checks.references import secret_leak
from qmr_build.model.names import key
from qmr_build.review import bearing
from qmr_build.review.secrets import secrets
from qmr_build.review.successors import Successors, successors
from qmr_build.review.todays_names import UnderTodaysNames


@dataclass(frozen=True)
class Comparison:
    earlier_compiled: Compiled
    compiled: Compiled
    gm: bool

    @property
    def library(self) -> Library:
        return self.compiled.visible(gm=self.gm)

    @cached_property
    def earlier(self) -> UnderTodaysNames:
        shown = {old: new for old, new in self.pairs.entries.items() if self.gm or not new.secret}
        return UnderTodaysNames(self.earlier_compiled.visible(gm=self.gm), shown)

    @cached_property
    def pairs(self) -> Successors:
        """Of the whole libraries, since an entry that turns secret is still itself."""
        return successors(self.earlier_compiled.library, self.compiled.library)

    @property
    def own_packs(self) -> list[Pack]:
        return [pack for pack in self.compiled.packs if self.gm or not pack.secret]

    @property
    def earlier_own_packs(self) -> list[Pack]:
        return [pack for pack in self.earlier_compiled.packs if self.gm or not pack.secret]

    @cached_property
    def own_entries(self) -> list[Entry]:
        """The project's, and the book's that it annotates or did. None that leaks a secret."""
        own, library = {pack.id for pack in self.compiled.packs}, self.library
        entries = (it for it in library.entries if it.pack.id in own or any(self._annotations(it)))
        return [entry for entry in entries if not self.leaks(entry)]

    def is_visitor(self, entry: Entry) -> bool:
        """Whether it is a guest's sheet or session that no field of our own entries names."""
        is_played = entry.kind.rests_on or entry.kind.brings_about or entry.kind.role is Role.PLAYED
        return bool(entry.pack.guest and is_played and entry.address not in self._named_by_us)

    @cached_property
    def _named_by_us(self) -> set[str]:
        library = self.compiled.library
        ours = (it for it in library.everything if it.pack.is_ours)
        refs = (ref for it in ours for ref in library.references(it) if not ref.in_prose)
        return {it.address for it in map(library.resolve, refs) if it}

    def leaks(self, written: Entry | Pack) -> bool:
        """Whether an entry or a pack, of either version, names a secret that must not be shown."""
        if isinstance(written, Entry):
            return (written.at().source, written.address) in self._leaks
        return any(source is written.span.source for source, _ in self._leaks)

    @cached_property
    def _leaks(self) -> set[tuple[Source, str | None]]:
        """The file and the entry's address of each leak that this reader may not see."""
        faults = () if self.gm else (*self.earlier_compiled.diagnostics, *self.compiled.diagnostics)
        return {(it.span.source, it.entry) for it in faults if it.code is secret_leak.code}

    @cached_property
    def removed(self) -> list[Entry]:
        kept = {old.at() for old in self.pairs.entries}
        own = {pack.id for pack in self.earlier_compiled.packs}
        return [it for it in self.earlier.entries if it.pack.id in own and it.at() not in kept]

    @cached_property
    def edited(self) -> list[Entry]:
        """New, rewritten or in another pack, secret or not. Comments and layout do not count."""
        return [
            entry
            for entry in self.compiled.checked
            if not (old := self.pairs.earlier.get(entry))
            or self.pairs.has_moved(entry)
            or as_written(entry) != as_written(old)
        ]

    @property
    def secrets_differ(self) -> bool:
        old = UnderTodaysNames(self.earlier_compiled.library, self.pairs.entries)
        return secrets(self.earlier_compiled, old) != secrets(self.compiled, self.compiled.library)

    def earlier_pack(self, pack: Pack) -> Pack | None:
        old = self.earlier_compiled.library.packs.get(self.pairs.earlier_packs.get(pack.id, ""))
        return old if old and (self.gm or not old.secret) else None

    def earlier_entry(self, entry: Entry) -> Entry | None:
        """For one of `library`, the one of `earlier`."""
        old = self.pairs.earlier.get(self._whole[entry.at()])
        return self._visible.get(old.at()) if old else None

    def has_moved(self, entry: Entry) -> bool:
        return self.pairs.has_moved(self._whole[entry.at()])

    def changes(self, entry: Entry) -> list[Change]:
        view = self.library.view(entry)
        if not (old := self.earlier_entry(entry)):
            return list(view.changes(None))
        before = self.earlier.view(old)
        in_use = bearing.is_in_use(self.library, entry) or bearing.is_in_use(self.earlier, old)
        found = [
            it._replace(needs_gm=it.needs_gm or bearing.needs_gm(entry, it, in_use=in_use))
            for it in view.changes(Earlier(before, self.earlier.name_now))
        ]
        return [*found, *self._new_takers(entry, old), *self._annotation_changes(view, in_use)]

    def _new_takers(self, entry: Entry, old: Entry) -> Iterator[Change]:
        """Tells who has newly taken an entry that judges sheets, by a name that is new too."""
        names = set(map(key, entry.known_as)) - set(map(key, old.known_as))
        if not names or not entry.kind.judges_sheets:
            return
        had = bearing.holders(self.earlier).get(old, ())
        for holder in bearing.holders(self.library).get(entry, ()):
            used = {key(ref.text) for ref in bearing.references(self.library, holder)}
            if self.earlier_entry(holder) not in had and used & names:
                yield Change(f"{holder.name} takes it by its new name", True)

    def _annotations(self, entry: Entry) -> tuple[Sequence[Entry], Sequence[Entry]]:
        """Gives those that it had, and those that it has."""
        old = self.earlier_entry(entry)
        had, has = self.earlier.annotations(old) if old else (), self.library.annotations(entry)
        return had, [it for it in has if not self.leaks(it)]

    def _annotation_changes(self, view: View[Any], in_use: bool) -> Iterator[Change]:
        entry = view.entry
        had, has = self._annotations(entry)

        def differ(part: Callable[[Entry], object]) -> bool:
            then, now = (
                {meaning(View(it, library), part(it)) for it in notes if part(it)}
                for library, notes in ((self.earlier, had), (self.library, has))
            )
            return then != now

        if not differ(lambda it: replace(it, annotates=None)):
            return
        is_ruled = bearing.is_ruled_in_words(entry) and (in_use or entry.kind.judges_sheets)
        fields = ["errata", *(bearing.WORDS if is_ruled else ())]
        needs_gm = differ(lambda it: [part for name in fields if (part := getattr(it, name, None))])
        passages = [
            it for note in has for it in (note.summary, note.description, note.errata) if it
        ]
        text = Prose("\n\n".join(it.text for it in passages), entry.pack.id) if passages else None
        what = "errata" if differ(lambda it: it.errata) else "annotations"
        yield Change(f"its {what} have changed", needs_gm, text)

    # The public library has its own copy of an entry with gm_notes, written in the same place.

    @cached_property
    def _whole(self) -> dict[object, Entry]:
        return {entry.at(): entry for entry in self.compiled.library.entries}

    @cached_property
    def _visible(self) -> dict[object, Entry]:
        return {entry.at(): entry for entry in self.earlier.entries if not self.leaks(entry)}
