"""Every session's changes, entered in order in the accounts that they name."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from enum import Enum, auto
from typing import NamedTuple

from qmr_build.diagnostics import Diagnostic, Finding, Span, error
from qmr_build.diagnostics.wording import listed
from qmr_build.model import Entry, Library, Ref
from qmr_build.model.library import derived
from qmr_build.model.spelling import near_miss
from qmr_build.systems.qmr.campaign.accounts import Account, CharacterAccount, PartyAccount
from qmr_build.systems.qmr.campaign.growth import levelled, marked
from qmr_build.systems.qmr.campaign.props import line_of
from qmr_build.systems.qmr.campaign.story import repeated, sessions
from qmr_build.systems.qmr.holdings.held import Holdings, own_holdings
from qmr_build.systems.qmr.kinds.being import Being
from qmr_build.systems.qmr.kinds.character import Character
from qmr_build.systems.qmr.kinds.party import Party
from qmr_build.systems.qmr.kinds.session import Session, SessionChange

_PROPS = ("loses", "gains", "burns")
_MEMBERSHIP = frozenset({"joins", "leaves"})
_IS_SESSION = re.compile(r"^(kind: *session|changes:)", re.MULTILINE | re.IGNORECASE)


class Flaw(Enum):
    CHANGE = auto()
    LEVEL_UP = auto()
    FOREIGN = auto()


class Step(NamedTuple):
    """One level-up or Mark in a career."""

    session: Session
    change: SessionChange
    span: Span
    sheet: Character
    """What it leads to."""
    is_sound: bool
    """It has no fault so far, nor has any that came before it."""


class Books:
    def __init__(self, library: Library) -> None:
        self.library = library
        self.accounts: dict[Entry, Account] = {}
        self.careers: defaultdict[Character, list[Step]] = defaultdict(list)
        self.faults: defaultdict[Session, list[tuple[Flaw, Finding]]] = defaultdict(list)
        self.waiting: defaultdict[Session, list[Diagnostic]] = defaultdict(list)
        """Faults elsewhere, which may be all that is wrong with a session."""
        self._doubts: dict[Entry, Diagnostic] = {}
        self._misgrown: set[Character] = set()

    def enter(self, session: Session) -> None:
        for change in session.changes:
            who = self._named(session, change.who)
            if isinstance(who, Character | Party):
                self._enter(session, change, who)
        if "changes" in session.origin.lost:
            self._doubt_what_was_lost(session)

    def is_in_doubt(self, entry: Entry) -> bool:
        """Whether a change to the entry may be missing, because it could not be read."""
        return entry in self._doubts or bool(_unread_session_of(self.library, entry))

    def _enter(self, session: Session, change: SessionChange, who: Character | Party) -> None:
        if "changes" in session.origin.lost and (cause := _fault_in(session, change.span)):
            self._doubts.setdefault(who, cause)
        if not _MEMBERSHIP.issuperset(change.parts) and self._may_change(session, who, change.who):
            account = self._account(who)
            if (change.level_up or change.marks) and isinstance(account, CharacterAccount):
                self._grow(session, change, account)
            self._note(session, who, Flaw.CHANGE, account.apply(change))
        if isinstance(who, Party):
            self.faults[session] += [(Flaw.CHANGE, it) for it in _not_for_a_party(change, who)]
            return
        for ref in filter(None, (change.joins, change.leaves)):
            party = self._named(session, ref)
            if party and self._may_change(session, party, ref):
                group = self._account(party)
                assert isinstance(group, PartyAccount)
                joins = ref is change.joins
                found = group.admit(who, change.who, ref) if joins else group.dismiss(who, ref)
                self._note(session, party, Flaw.CHANGE, found)

    def _grow(self, session: Session, change: SessionChange, account: CharacterAccount) -> None:
        who = account.written

        def take(span: Span, flaw: Flaw, sheet: Character, faults: list[Finding]) -> None:
            self._note(session, who, flaw, faults)
            if cause := self._doubts.get(who):
                self.waiting[session].append(cause)
            if faults or cause:
                self._misgrown.add(who)
            self.careers[who].append(Step(session, change, span, sheet, who not in self._misgrown))
            account.sheet = sheet

        if up := change.level_up:
            take(up.span, Flaw.LEVEL_UP, *levelled(self.library, account.sheet, up))
        for god, mark in change.marks.items():
            take(mark.span, Flaw.CHANGE, *marked(self.library, account.sheet, god, mark))

    def _note(self, session: Session, who: Entry, flaw: Flaw, found: Iterable[Finding]) -> None:
        for finding in found:
            if cause := self._doubts.get(who):
                self.waiting[session].append(cause)
            else:
                self.faults[session].append((flaw, finding))

    def _named(self, session: Session, ref: Ref) -> Entry | None:
        """A slip is an error of its own, and is then read as meant, so that nothing follows on."""
        library = self.library
        if (found := library.resolve(ref)) or library.rulings(session):
            return found
        meant = near_miss(ref.text, library.names(ref.pack, ref.kinds))
        matches = library.matches(meant, ref.pack, ref.kinds) if meant else ()
        return next((it for it in matches if it.pack.id == session.pack.id), None)

    def _may_change(self, session: Session, entry: Entry, ref: Ref) -> bool:
        """No other pack's, unless the session is one that no public page can show."""
        pack = entry.pack
        is_private = session.pack.secret or session.pack.loose
        if pack.id == session.pack.id or (is_private and not (pack.shipped or pack.book)):
            return True
        fault = error(
            ref.span,
            f"{entry.name} belongs to {pack.name}, and a session changes only its own pack",
            f"copy the {entry.kind.name} into this pack, to play it here"
            if pack.shipped or pack.book
            else f"put this change in a session in the pack {pack.id}",
        )
        self.faults[session].append((Flaw.FOREIGN, fault))
        return False

    def _account(self, entry: Entry) -> Account:
        if entry not in self.accounts:
            if isinstance(entry, Party):
                self.accounts[entry] = PartyAccount(self.library, entry)
            else:
                assert isinstance(entry, Character)
                self.accounts[entry] = CharacterAccount(self.library, entry)
            own = entry.origin.faults if entry.origin.lost else ()
            if cause := next(iter(own), None) or _unread_session_of(self.library, entry):
                self._doubts.setdefault(entry, cause)
        return self.accounts[entry]

    def _doubt_what_was_lost(self, session: Session) -> None:
        """A change that could not be read at all may have been for anyone whom the file names."""
        spans = [change.span for change in session.changes]
        for fault in session.origin.faults:
            if not any(is_within(fault.span, span) for span in spans):
                for entry in (*self.library.of(Character), *self.library.of(Party)):
                    if _names(fault.span, entry):
                        self._doubts.setdefault(entry, fault)
                return


def is_within(inner: Span, outer: Span) -> bool:
    return inner.source is outer.source and outer[1:3] <= inner[1:3] < outer[3:]


def _fault_in(session: Session, span: Span) -> Diagnostic | None:
    return next((it for it in session.origin.faults if is_within(it.span, span)), None)


def _names(fault: Span, entry: Entry) -> bool:
    text = fault.source.text.casefold()
    return any(name.casefold() in text for name in entry.known_as)


@derived
def _unread_sessions(library: Library) -> list[Diagnostic]:
    faults = dict.fromkeys(library.unread.values())
    return [fault for fault in faults if _IS_SESSION.search(fault.span.source.text)]


def _unread_session_of(library: Library, entry: Entry) -> Diagnostic | None:
    return next((it for it in _unread_sessions(library) if _names(it.span, entry)), None)


def _not_for_a_party(change: SessionChange, party: Party) -> Iterator[Finding]:
    for part in change.parts:
        if part not in _PROPS:
            yield error(
                change.span.narrowed(f"{part}:"),
                f"{party.name} is a party, and `{part}` is for a character",
                f"a party takes only {listed(f'`{it}`' for it in _PROPS)}",
            )


@derived
def books(library: Library, with_secrets: bool) -> Books:
    every = [it for it in sessions(library) if it not in repeated(library)]
    if with_secrets and not any(session.secret for session in every):
        return books(library, False)
    kept = Books(library)
    for session in every:
        if with_secrets or not session.secret:
            kept.enter(session)
    return kept


def books_of(library: Library, session: Session) -> list[Books]:
    """Those that it is in. The players' must add up by themselves, and so must the GM's."""
    public = [] if session.secret else [books(library, False)]
    return list(dict.fromkeys([*public, books(library, True)]))


@derived
def held_in_play(library: Library, being: Being) -> Holdings | None:
    """Returns a character's Qualities after every session, and each Prop that a session gave it.

    A Prop that was lost again is among them, since losing one must not make a sheet illegal. A
    public sheet cannot count on a secret session. The answer is None while a session that names
    the character cannot be read.
    """
    if not isinstance(being, Character):
        return Holdings()
    written = being.origin.written or being
    kept = books(library, written.secret)
    if kept.is_in_doubt(written):
        return None
    account = kept.accounts.get(written)
    if not isinstance(account, CharacterAccount):
        return Holdings()
    own = own_holdings(library, account.sheet)
    props = {line_of(item): item for item in account.props.gained}
    return Holdings(own.strengths, own.weaknesses, tuple(props.values()))


def played(library: Library) -> dict[Entry, Entry]:
    return {entry: account.today() for entry, account in books(library, True).accounts.items()}
