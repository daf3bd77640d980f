"""The book's figures, for the browser's rules."""

from typing import Any

from qmr_build.model import Library
from qmr_build.systems.qmr.charts import MAGIC_EFFECTS, retribution
from qmr_build.systems.qmr.notation.ranks import DIFFICULTIES, RANKS
from qmr_build.systems.qmr.sheets.lineage import MAX_FAVOUR, MAX_FORTUNE


def figures(library: Library) -> dict[str, Any]:
    miracles = (retribution(-below) for below in range(MAX_FAVOUR + 1))
    return {
        "ranks": RANKS,
        "difficulties": DIFFICULTIES,
        "maxFortune": MAX_FORTUNE,
        "maxFavour": MAX_FAVOUR,
        "retribution": [rank.step if rank else None for rank in miracles],
        "effects": [
            dict(zip(MAGIC_EFFECTS.columns[1:], row[1:], strict=True)) for row in MAGIC_EFFECTS.rows
        ],
    }
