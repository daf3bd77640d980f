"""Situations with steps, as the sessions have left them."""

from collections import defaultdict
from dataclasses import replace

from qmr_build.kinds.situation import Outcome, Situation, Step
from qmr_build.model import Entry, Library
from qmr_build.systems.qmr.campaign.parties import is_campaign
from qmr_build.systems.qmr.campaign.story import sessions
from qmr_build.systems.qmr.kinds.session import Session


def ticks_of(library: Library, session: Session) -> list[tuple[Situation, Step, Outcome]]:
    """Those that find their step. Of two for one step, the later counts."""
    found = {
        step: (situation, step, tick.outcome)
        for tick in session.steps
        if (situation := library.get(tick.situation, Situation))
        and (step := situation.step_called(tick.step.text))
    }
    return list(found.values())


def played(library: Library) -> dict[Entry, Entry]:
    outcomes: defaultdict[Situation, dict[Step, Outcome]] = defaultdict(dict)
    # How a plot went for another group is no part of our game.
    for plot in (it for it in plots(library) if it.pack.guest and it.has_moved):
        outcomes[plot] = dict.fromkeys(plot.steps, Outcome.PENDING)
    for session in (it for it in sessions(library) if not it.pack.guest):
        for situation, step, outcome in ticks_of(library, session):
            outcomes[situation][step] = outcome
    return {
        situation: replace(
            situation,
            steps=tuple(replace(it, outcome=own.get(it, it.outcome)) for it in situation.steps),
            origin=replace(situation.origin, written=situation),
        )
        for situation, own in outcomes.items()
    }


def plots(library: Library) -> list[Situation]:
    return [it for it in library.of(Situation) if it.steps and it.pack.system == "qmr"]


def is_running(plot: Situation) -> bool:
    """Another pack's waits until one of its steps is ticked."""
    return bool(plot.next_step) and (is_campaign(plot.pack) or plot.has_moved)
