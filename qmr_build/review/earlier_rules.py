"""Nobody is their own GM: what a change writes is judged by the rules that were there before it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property

from qmr_build.compiler import Compiled
from qmr_build.diagnostics import Diagnostic, error
from qmr_build.model import Entry, HouseRules, Library, Pack, Prose, Ref, Ruling
from qmr_build.model.checks.identity import duplicate_entry
from qmr_build.model.checks.references import secret_leak
from qmr_build.model.judge import is_in_prose, judge_entry
from qmr_build.model.names import key
from qmr_build.model.rewrite import rewritten
from qmr_build.model.rulings import SELF_RULED, UNUSED_RULING
from qmr_build.model.today import changes_any
from qmr_build.review.successors import Successors

_BESIDE_THE_POINT = (duplicate_entry.code, secret_leak.code, UNUSED_RULING)


def self_ruled(
    before: Compiled, now: Compiled, pairs: Successors, edited: Sequence[Entry], *, strict: bool
) -> Iterator[Diagnostic]:
    earlier = _EarlierRules(before, now.library, pairs)
    known = {(it.code, it.severity, it.span) for it in now.diagnostics}
    sheets = {entry for entry in edited if entry.kind.rests_on}
    following = (it for it in now.checked if changes_any(now.library, it, sheets))
    # Sheets come first, since what follows from one has its fault too.
    for entry in sorted(dict.fromkeys([*edited, *following]), key=lambda it: it not in sheets):
        faults = (
            fault
            for fault in earlier.judge(entry)
            if (fault.is_error or strict)
            and fault.code not in _BESIDE_THE_POINT
            and (fault.code, fault.severity, fault.span) not in known
        )
        if not (fault := min(faults, key=lambda it: not it.is_error, default=None)):
            continue
        known.add((fault.code, fault.severity, fault.span))
        if earlier.has_usurped(entry):
            hint = "an id or a former id does not claim a ruling that was made for another"
            yield replace(fault, hints=(*fault.hints, hint))
        else:
            yield error(
                fault.span,
                f"{entry.name} passes only because this same change alters the law",
                f"as the law was: {fault.message}",
                "ask the GM to commit that part first, by itself",
            ).under(SELF_RULED, entry.address)


class _EarlierRules:
    """The packs, rulings and entries that judged sheets before the change, under today's names."""

    def __init__(self, before: Compiled, now: Library, pairs: Successors) -> None:
        self.before, self.now, self.pairs = before, now, pairs

    def judge(self, entry: Entry) -> Iterator[Diagnostic]:
        if entry.kind.brings_about and not entry.annotates:
            yield from entry.kind.brings_about(entry, self._library)
        if not entry.kind.rests_on or entry.annotates:
            if self.now.rulings(entry):
                yield from judge_entry(self._with_earlier_rulings, entry)
            return
        pack = self._packs[entry.pack.id]
        for rules in self._house_rules(entry):
            sheet = replace(entry, pack=replace(pack, house_rules=rules))
            self._rulings[sheet] = self._rulings.get(entry, [])
            # In a new pack, a warning may come only of trying another pack's house rules.
            warns = entry.pack.id in self.pairs.earlier_packs
            for fault in judge_entry(self._library, sheet):
                if (fault.is_error or warns) and not is_in_prose(fault):
                    yield fault

    def has_usurped(self, entry: Entry) -> bool:
        """It now holds, by an id or a former id, a ruling that was written for someone else."""
        return any(
            holder is entry and ruling not in self._rulings.get(entry, ())
            for holder, ruling in self._unheld
        )

    def _house_rules(self, sheet: Entry) -> list[HouseRules]:
        """A new pack escapes none: a sheet stays under its own, or comes under all the others."""
        if sheet.pack.id in self.pairs.earlier_packs:
            return [self._packs[sheet.pack.id].house_rules]
        if old := self.pairs.earlier.get(sheet):
            return [old.pack.house_rules]
        others = [
            it for it in self.before.packs if it.system == sheet.pack.system and not it.secret
        ]
        return list({it.house_rules: None for it in others}) or [type(sheet.pack.house_rules)()]

    @cached_property
    def _packs(self) -> dict[str, Pack]:
        moved, now = self.pairs.packs, self.now
        new = {
            it.id: it for it in now.packs.values() if not it.shipped and it.id not in moved.values()
        }
        packs: dict[str, Pack] = {}
        for old in self.before.library.packs.values():
            pack_id = moved.get(old.id, old.id)
            added = (
                [it for it in now.packs[pack_id].requires if it in new] if old.id in moved else []
            )
            requires = (*(moved.get(it, it) for it in old.requires), *added)
            packs[pack_id] = replace(old, id=pack_id, requires=requires, faults=())
        for pack in new.values():
            book = now.systems[pack.system].requires
            requires = tuple(it for it in dict.fromkeys(pack.requires + book) if it != pack.id)
            packs[pack.id] = replace(pack, requires=requires)
        return packs

    @cached_property
    def _library(self) -> Library:
        before, pairs = self.before, self.pairs
        faulty = {fault.entry for fault in before.diagnostics if fault.is_error}
        kept = {
            old: self._rehomed(old)
            for old in before.library.entries
            if old.kind.judges_sheets and not (old.origin.faults or old.address in faulty)
        }
        judging = Library(self.now.systems, self._packs.values(), kept.values())
        entries = [twin for old, twin in kept.items() if old not in pairs.entries]
        # An organisation or a spell stays sound though its god or its base has been deleted.
        mentioned = {it: None for old in kept for it in self._mentioned(old).values()}
        entries += [self._rehomed(it) for it in mentioned if it not in pairs.entries]
        for entry in (it for it in self.now.entries if it.pack.id in self._packs):
            old = pairs.earlier.get(entry)
            if entry.kind.rests_on:
                pack = replace(self._packs[entry.pack.id], house_rules=self._house_rules(entry)[0])
                entries.append(replace(entry, pack=pack))
                self._rulings[entries[-1]] = self._rulings.get(entry, [])
            elif not entry.kind.judges_sheets:
                entries.append(entry)
            elif twin := _renamed(judging, kept.get(old) if old else None, entry, self._packs):
                self._rulings[twin] = self._rulings.get(entry, [])
                entries.append(twin)
        return Library(
            judging.systems, judging.packs.values(), entries, self.now.unread, self._rulings
        )

    @cached_property
    def _with_earlier_rulings(self) -> Library:
        now = self.now
        return Library(now.systems, now.packs.values(), now.everything, now.unread, self._rulings)

    @cached_property
    def _rulings(self) -> dict[Entry, list[Ruling]]:
        """Each stays with its holder. One that had none goes to whoever has that name."""
        library, pairs = self.before.library, self.pairs
        found = {new: list(library.rulings(old)) for old, new in pairs.entries.items()}
        for entry, ruling in self._unheld:
            names = [entry.name] if entry in pairs.earlier else [entry.name, entry.id]
            if key(ruling.entry.rpartition("/")[2]) in map(key, names):
                found.setdefault(entry, []).append(ruling)
        return found

    @cached_property
    def _unheld(self) -> list[tuple[Entry, Ruling]]:
        """Yesterday's rulings whose holder had not come, or has gone, with who they reach today."""
        library, pairs = self.before.library, self.pairs
        return [
            (entry, ruling)
            for old_id, new_id in pairs.packs.items()
            for ruling in library.packs[old_id].rulings
            if not any(it in pairs.entries for it in library.ruled(library.packs[old_id], ruling))
            for entry in self.now.ruled(self.now.packs[new_id], ruling)
        ]

    def _rehomed(self, old: Entry) -> Entry:
        """As if its pack had always had today's id, and its gods and places today's names."""
        pack_id = self.pairs.packs.get(old.pack.id, old.pack.id)
        renamed = {
            ref: new.name
            for ref, was in self._mentioned(old).items()
            if (new := self.pairs.entries.get(was)) and new.known_as != was.known_as
        }
        if pack_id == old.pack.id and not renamed:
            return old

        def rehome(name: str, value: object) -> object:
            if isinstance(value, Ref):
                return replace(value, pack=pack_id, text=renamed.get(value, value.text))
            return replace(value, pack=pack_id) if isinstance(value, Prose) else value

        origin = replace(old.origin, references=rewritten(old.origin.references, rehome))
        return replace(rewritten(old, rehome), pack=self._packs[pack_id], origin=origin)

    def _mentioned(self, old: Entry) -> dict[Ref, Entry]:
        """Finds what an entry's fields referred to, leaving out the entries that judge sheets."""
        refs = (it for it in old.origin.references if not it.in_prose)
        targets = ((ref, self.before.library.resolve(ref)) for ref in refs)
        return {ref: it for ref, it in targets if it and not it.kind.judges_sheets}


def _renamed(
    judging: Library, old: Entry | None, entry: Entry, packs: Mapping[str, Pack]
) -> Entry | None:
    """Gives the entry as it was, or a new one as it is, without any name that hides another."""
    had = set(map(key, old.known_as)) if old else set()

    def is_free(name: str) -> bool:
        return key(name) in had or not judging.matches(name, entry.pack.id, (entry.kind.name,))

    if old and (old.known_as, old.secret, old.pack.id) == (
        entry.known_as,
        entry.secret,
        entry.pack.id,
    ):
        return old
    if not is_free(entry.name):
        return old
    return replace(
        old or entry,
        name=entry.name,
        id=entry.id if is_free(entry.id) else key(entry.name),
        aliases=(
            *filter(is_free, entry.aliases + entry.former_ids),
            *(old.known_as if old else ()),
        ),
        former_ids=(),
        secret=entry.secret,
        pack=packs[entry.pack.id],
    )
