"""The browser and the compiler make the same stat block of an entry."""

import json
import random

from qmr_build.load.fields.written import as_written
from qmr_build.systems.qmr.holdings.stats import stats
from qmr_build.systems.qmr.kinds.being import Being
from qmr_build.systems.qmr.play.stat_block import FOR_READING, stat_block
from tests.scripts import generated
from tests.scripts.node import run_rules

# What a sheet alone does not give, or the builder does not write.
OF_A_CAMPAIGN = {"sessions", "party", "rulings", "hooks", "damage", "status", "player"}


def compare(library, beings, entries):
    made = run_rules(
        library,
        {
            "entries/stat-block-of.js": "printedDice, statBlockOf",
            "stat-block.js": "hitPointsOf",
            "../../../platform/dice.js": "written",
        },
        """([pack, entry]) => {
          const block = statBlockOf(figures, new Scope(catalogue, pack), entry);
          const dice = block.moves.map((move) => written(printedDice(figures, block, move)));
          return [block, hitPointsOf(block), dice];
        }""",
        [[being.pack.id, entry] for being, entry in zip(beings, entries, strict=True)],
    )
    for being, (block, *figures) in zip(beings, made, strict=True):
        own = stats(library, being)
        if being.origin.lost:  # The compiler keeps the key of a field that it could not read.
            block |= {"sheet": as_written(being)} if "sheet" in block else {}
        if "sheet" in block:
            block["sheet"] = {k: it for k, it in block["sheet"].items() if k not in FOR_READING}
        published = json.loads(json.dumps(stat_block(library, being)))
        assert block == {name: it for name, it in published.items() if name not in OF_A_CAMPAIGN}
        if all(it.written.step == 0 for it in own.weaknesses):
            assert figures == [own.hit_points, [str(it.dice) for it in own.usual_moves]], block


def test_every_shipped_entry(library):
    # No form makes a person, so the browser only ever reads the compiler's block of one.
    beings = [it for it in library.of(Being) if it.kind.name != "person"]
    assert len(beings) > 50
    compare(library, beings, map(as_written, beings))


def test_generated_entries(nowhere):
    cases = list(generated.entries(random.Random(5), characters=200, others=100))
    library = generated.compiled(nowhere, cases).library
    entries = {entry["name"]: entry for _, entry, _ in cases}
    beings = [being for being in library.of(Being) if being.name in entries]
    assert len(beings) == 1500
    compare(library, beings, [entries[being.name] for being in beings])
