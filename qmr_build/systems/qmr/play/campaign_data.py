"""What a phone needs to know of the campaign, in order to write its next session."""

from qmr_build.kinds.situation import Situation
from qmr_build.model import Library
from qmr_build.systems.qmr.campaign.parties import is_campaign, parties
from qmr_build.systems.qmr.campaign.plots import plots
from qmr_build.systems.qmr.campaign.story import sessions


def campaign_data(library: Library) -> dict[str, object]:
    played = [f"{it.address}/" for it in parties(library) if is_campaign(it.pack) and not it.secret]
    return {
        "sessions": [session.key for session in sessions(library) if not session.secret],
        "party": played[0] if played else "",
        "parties": played,
        "plots": list(map(_plot, plots(library))),
    }


def _plot(plot: Situation) -> dict[str, object]:
    """`state/sessions/plot-actions.js` has its type."""
    return {
        "path": f"{plot.address}/",
        "former": [f"{it}/" for it in plot.former_addresses],
        "name": plot.name,
        "own": is_campaign(plot.pack),
        "secret": plot.secret,
        "steps": [
            {
                "id": it.name,
                "former": it.former_names,
                "when": it.when or "",
                "outcome": it.outcome.value,
            }
            for it in plot.steps
        ],
    }
