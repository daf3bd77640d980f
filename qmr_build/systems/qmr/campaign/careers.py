"""Each level-up and Mark, judged as the sheet that it leads to would be."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from qmr_build.diagnostics import Diagnostic
from qmr_build.model import Library, Ref
from qmr_build.model.checks import references
from qmr_build.model.judge import is_in_prose, judge_entry, judge_sheet
from qmr_build.model.library import derived
from qmr_build.model.rulings import UNUSED_RULING
from qmr_build.model.unjudged import UNJUDGED_SHEET
from qmr_build.systems.qmr.campaign.books import Books, Step, books, books_of, is_within
from qmr_build.systems.qmr.checks import budget, essentials, history, ranks, stat_blocks, unusual
from qmr_build.systems.qmr.holdings.held import Held, Trait
from qmr_build.systems.qmr.kinds.character import Character
from qmr_build.systems.qmr.kinds.session import Session
from qmr_build.systems.qmr.sheets.ledger import RANKS_PER_LEVEL

# A sheet and its history keep every fault of these sorts that they ever had.
_CUMULATIVE = frozenset(
    check.code.name
    for check in (
        budget.rank_budget,
        budget.level_limit,
        budget.ranks_unspent,
        essentials.missing_quality,
        history.history_mismatch,
        history.history_training,
        ranks.rank_mismatch,
        ranks.rank_repeated,
        ranks.rank_invalid,
        ranks.duplicate_quality,
    )
)


def later_sheets(character: Character, library: Library) -> list[Character]:
    return [step.sheet for step in books(library, True).careers.get(character, ())]


def brought_about(session: Session, library: Library) -> Iterator[Diagnostic]:
    for kept in books_of(library, session):
        found = [*kept.waiting.get(session, ()), *_verdicts(library, kept).get(session, ())]
        yield from found
        if any(fault.is_error for fault in found):
            return


@derived
def _verdicts(library: Library, kept: Books) -> dict[Session, list[Diagnostic]]:
    """After an error, a career waits: each later step has that error, and none of its own."""
    found = defaultdict(list)
    for character, steps in kept.careers.items():
        before = judge_sheet(library, character)
        cause = _first_error(before) and _first_error(judge_entry(library, character))
        skipped = _passed_at_the_end(library, steps)
        for step in steps:
            if cause:
                found[step.session].append(cause)
            elif step.is_sound:
                after = judge_sheet(library, step.sheet, skipped)
                misnamed = _misnamed(library, step)
                new = [misnamed] if misnamed else list(_new(step, before, after))
                found[step.session] += new
                before, cause = after, _first_error(new)
    return found


def _passed_at_the_end(library: Library, steps: list[Step]) -> frozenset[str]:
    """The slowest checks need not be run at every step, if the last passes them."""
    failed = {fault.code.name for fault in judge_sheet(library, steps[-1].sheet)}
    is_sound = steps[-1].is_sound and not failed & {*_CUMULATIVE, UNJUDGED_SHEET.name}
    return _CUMULATIVE if is_sound else frozenset()


def _new(
    step: Step, before: Sequence[Diagnostic], after: Sequence[Diagnostic]
) -> Iterator[Diagnostic]:
    """What this step has added, on its own lines."""
    known = Counter(map(_identity, before))
    up = step.change.level_up
    for fault in after:
        known[_identity(fault)] -= 1
        is_new = known[_identity(fault)] < 0
        if fault.code is budget.ranks_unspent.code:
            is_new = bool(up and step.span is up.span and len(up.gained) < RANKS_PER_LEVEL)
        # A session writes no move, though gear that it buys in may share a name with a Prop in one.
        is_moot = fault.code in (UNUSED_RULING, stat_blocks.invalid_move.code)
        if is_new and not is_moot and not _asks_for_a_mark(fault):
            span = fault.span if is_within(fault.span, step.change.span) else step.span
            yield replace(fault, span=span, entry=step.session.address)


def _first_error(faults: Iterable[Diagnostic]) -> Diagnostic | None:
    return next((it for it in faults if it.is_error and not is_in_prose(it)), None)


def _misnamed(library: Library, step: Step) -> Diagnostic | None:
    """A name that finds nothing, and so keeps its sheet from being judged, whatever the rulings."""
    refs = (it for it in library.references(step.session) if is_within(it.span, step.span))
    found = references.unknown(refs, library)
    return _first_error(
        it.under(references.unknown_reference.code, step.session.address) for it in found
    )


def _asks_for_a_mark(fault: Diagnostic) -> bool:
    """The warning asks whether a Mark was earned in play, and a session says that it was."""
    marks = (it.written.mark for it in fault.about if isinstance(it, Trait))
    return fault.code is unusual.unusual_quality.code and any(marks)


def _identity(fault: Diagnostic) -> object:
    """The same from one level to the next, though ranks and lines have moved."""
    subjects = (
        it.label if isinstance(it, Held) else it.text if isinstance(it, Ref) else it
        for it in fault.about
    )
    return fault.code.name, fault.severity, *subjects
