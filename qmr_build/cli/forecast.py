"""`qmr forecast`"""

import math
import textwrap
from typing import Any

import click

from qmr_build.cli.common import core_here, echo_json, format_option, gm_option, refusals_reported
from qmr_build.compiler.lookup import find, sound_library
from qmr_build.diagnostics.wording import printable
from qmr_build.systems.qmr.kinds.being import Being
from qmr_build.systems.qmr.kinds.party import Party
from qmr_build.systems.qmr.play.forecast import FIGHTS, TACTICS, Forecast, forecast
from qmr_build.systems.qmr.views.encounter import EncounterView, listed_fighters
from qmr_build.systems.qmr.views.party import LineUp, PartyView


@click.command("forecast")
@click.argument("encounter", nargs=-1, required=True, metavar="ENCOUNTER")
@click.option("--party", metavar="NAME", help="A party, or one character.  [default: each party]")
@click.option("--fights", type=click.IntRange(1, 1_000_000), default=FIGHTS, show_default=True)
@click.option("--seed", type=click.IntRange(0), default=1, show_default=True)
@format_option("text", "json")
@gm_option
@refusals_reported()
def command(
    encounter: tuple[str, ...], party: str | None, fights: int, seed: int, form: str, gm: bool
) -> None:
    """Play a party against ENCOUNTER many times, and say how it tends to go."""
    library = sound_library(core_here().compiled, gm=gm)
    view = library.view(find(library, " ".join(encounter), ("encounter",)))
    assert isinstance(view, EncounterView)
    parties = view.parties()
    if party:
        who = find(library, party, ("party", "character"))
        assert isinstance(who, Party | Being)
        members = PartyView(who, library).heroes() if isinstance(who, Party) else [who]
        parties = [LineUp(who.name, who.pack, members)]
    sides = [(it.name, view.party_fighters(it)) for it in parties]
    foes = view.fighters()
    if not sides or not all(fighters for _, fighters in sides) or not foes:
        raise click.UsageError("there is nobody to fight it; start a party with `qmr new party`")
    results: list[dict[str, Any]] = [
        _summary(name, forecast(side, foes, fights, seed)) | {"fighters": listed_fighters(side)}
        for name, side in sides
    ]
    if form == "json":
        head = {"encounter": view.entry.name, "fights": fights, "seed": seed, "tactics": TACTICS}
        echo_json(head | {"foes": listed_fighters(foes), "forecasts": results})
        return
    click.echo(printable("\n  ".join([view.entry.name, *listed_fighters(foes)])))
    for result in results:
        # Rounded outwards, since no number of fights makes a win certain.
        low, high = (
            outwards(end * 1000) / 1000
            for outwards, end in zip((math.floor, math.ceil), result["interval"], strict=True)
        )
        click.echo(printable("\n" + "\n  ".join([result["party"], *result["fighters"]])))
        click.echo(
            f"  wins                {result['win']:.1%} (95% interval {low:.1%} to {high:.1%})\n"
            f"  someone zeroes out  {result['someone_zeroes_out']:.1%}\n"
            f"  turns               {result['turns']:.1f} on average\n"
            f"  ranks lost          {result['ranks_lost']:.1f} on average"
        )
    click.echo(f"\n{textwrap.fill(f'{fights:,} fights, seed {seed}. {TACTICS}', 80)}")


def _summary(party: str, result: Forecast) -> dict[str, Any]:
    return {
        "party": party,
        "win": result.wins / result.fights,
        "interval": result.interval,
        "turns": result.turns / result.fights,
        "ranks_lost": result.ranks_lost / result.fights,
        "someone_zeroes_out": result.zeroed / result.fights,
    }
