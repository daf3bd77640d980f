"""A project beside its earlier self, as one reader may see them."""

from dataclasses import dataclass
from functools import cached_property

from qmr_build.compiler import Compiled
from qmr_build.load.written import as_written
from qmr_build.model import Entry, Library, Pack, Prose, View
from qmr_build.model.changes import Change, Earlier
from qmr_build.model.checks.references import secret_leak
from qmr_build.model.secrets import secret_parts
from qmr_build.review.successors import Successors, successors


@dataclass(frozen=True)
class Comparison:
    earlier_compiled: Compiled
    compiled: Compiled
    gm: bool

    @property
    def library(self) -> Library:
        return self.compiled.visible(gm=self.gm)

    @property
    def earlier(self) -> Library:
        return self.earlier_compiled.visible(gm=self.gm)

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
        """The project's, and the book's that it has notes on. Not one that gives a secret away."""
        faults = () if self.gm else self.compiled.diagnostics
        leaking = {fault.entry for fault in faults if fault.code is secret_leak.code}
        own, library = {pack.id for pack in self.compiled.packs}, self.library
        entries = (it for it in library.entries if it.pack.id in own or library.annotations(it))
        return [entry for entry in entries if entry.address not in leaking]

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
        return _secrets(self.earlier_compiled) != _secrets(self.compiled)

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
        found = list(view.changes(Earlier(before, self._name_now)))
        if view.plain(self.library.annotations(entry)) != before.plain(
            self.earlier.annotations(old)
        ):
            notes = self.library.annotations(entry)
            passages = [it for note in notes for it in (note.summary, note.description) if it]
            text = (
                Prose("\n\n".join(it.text for it in passages), entry.pack.id) if passages else None
            )
            found.append(Change("its annotations have changed", entry.kind.is_law, text))
        return found

    def _name_now(self, old: Entry) -> str:
        return self._names.get(old.at(), old.name)

    # The public library has its own copy of an entry with gm_notes, written in the same place.

    @cached_property
    def _whole(self) -> dict[object, Entry]:
        return {entry.at(): entry for entry in self.compiled.library.entries}

    @cached_property
    def _visible(self) -> dict[object, Entry]:
        return {entry.at(): entry for entry in self.earlier.entries}

    @cached_property
    def _names(self) -> dict[object, str]:
        pairs = self.pairs.entries.items()
        return {old.at(): new.name for old, new in pairs if self.gm or not new.secret}


def _secrets(compiled: Compiled) -> list[str]:
    """All that is secret, whatever file it is in."""
    library, public = compiled.library, compiled.public
    shown = {entry.at() for entry in public.everything}
    found: list[object] = [
        (pack.name, pack.house_rules, pack.requires, [(it.entry, it.effect) for it in pack.rulings])
        for pack in compiled.packs
        if pack.secret
    ]
    for entry in compiled.checked:
        if entry.at() not in shown:
            rulings = [ruling.effect for ruling in library.rulings(entry)]
            found.append((sorted(as_written(entry).items()), entry.pack.house_rules, rulings))
        elif entry.origin.has_secret_parts:
            found += map(View(entry, library).plain, secret_parts(entry))
    return sorted(map(repr, found))
