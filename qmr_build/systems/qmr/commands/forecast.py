"""What `qmr forecast` says of an encounter."""

import math
import textwrap
from collections.abc import Callable
from typing import Any

from qmr_build.diagnostics import RequestError
from qmr_build.model import Entry, Library
from qmr_build.systems.qmr.kinds.being import Being
from qmr_build.systems.qmr.kinds.party import Party
from qmr_build.systems.qmr.play.forecast import Forecast, forecast
from qmr_build.systems.qmr.play.tactics import FIGHTS, TACTICS
from qmr_build.systems.qmr.views.encounter import EncounterView, listed_fighters
from qmr_build.systems.qmr.views.party import LineUp, PartyView

__all__ = ["FIGHTS", "as_text", "report"]


def report(
    library: Library,
    find: Callable[[str, tuple[str, ...]], Entry],
    encounter: str,
    party: str | None,
    fights: int,
    seed: int,
) -> dict[str, Any]:
    """Plays the encounter against one party, or else against each."""
    view = library.view(find(encounter, ("encounter",)))
    assert isinstance(view, EncounterView)
    parties = view.parties()
    if party:
        who = find(party, ("party", "character"))
        assert isinstance(who, Party | Being)
        members = PartyView(who, library).heroes() if isinstance(who, Party) else [who]
        parties = [LineUp(who.name, who.pack, members)]
    sides = [(it.name, view.party_fighters(it)) for it in parties]
    foes = view.fighters()
    if not sides or not all(fighters for _, fighters in sides) or not foes:
        raise RequestError("there is nobody to fight it; start a party with `qmr new party`")
    results = [
        _summary(name, forecast(side, foes, fights, seed)) | {"fighters": listed_fighters(side)}
        for name, side in sides
    ]
    head = {"encounter": view.entry.name, "fights": fights, "seed": seed, "tactics": TACTICS}
    return head | {"foes": listed_fighters(foes), "forecasts": results}


def as_text(report: dict[str, Any]) -> str:
    paragraphs = [[report["encounter"], *report["foes"]]]
    for result in report["forecasts"]:
        # Rounded outwards, since no number of fights makes a win certain.
        low, high = result["interval"]
        low, high = math.floor(low * 1000) / 1000, math.ceil(high * 1000) / 1000
        figures = [
            f"wins                {result['win']:.1%} (95% interval {low:.1%} to {high:.1%})",
            f"someone zeroes out  {result['someone_zeroes_out']:.1%}",
            f"turns               {result['turns']:.1f} on average",
            f"ranks lost          {result['ranks_lost']:.1f} on average",
        ]
        paragraphs.append([result["party"], *result["fighters"], *figures])
    terms = textwrap.fill(f"{report['fights']:,} fights, seed {report['seed']}. {TACTICS}", 80)
    return "\n\n".join([*map("\n  ".join, paragraphs), terms])


def _summary(party: str, result: Forecast) -> dict[str, Any]:
    return {
        "party": party,
        "win": result.wins / result.fights,
        "interval": result.interval,
        "turns": result.turns / result.fights,
        "ranks_lost": result.ranks_lost / result.fights,
        "someone_zeroes_out": result.zeroed / result.fights,
    }
