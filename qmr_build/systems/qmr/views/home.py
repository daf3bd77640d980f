"""What a campaign's home page leads with."""

from typing import NamedTuple

from qmr_build.kinds.situation import Situation
from qmr_build.model import Entry, Library
from qmr_build.systems.qmr.campaign.parties import is_campaign, parties
from qmr_build.systems.qmr.campaign.plots import is_running, plots
from qmr_build.systems.qmr.campaign.story import sessions
from qmr_build.systems.qmr.kinds.party import Party
from qmr_build.systems.qmr.kinds.session import Session


class Latest(NamedTuple):
    party: Party | None
    session: Session | None
    plots: list[Situation]


def latest(library: Library) -> Latest:
    return Latest(
        next(filter(_is_played, parties(library)), None),
        next(filter(_is_played, reversed(sessions(library))), None),
        list(filter(is_running, plots(library))),
    )


def _is_played(entry: Entry) -> bool:
    return is_campaign(entry.pack) and not entry.secret
