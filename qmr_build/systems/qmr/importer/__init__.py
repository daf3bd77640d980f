"""Reads Questers stat blocks, pasted or in a spreadsheet, for `qmr import`."""

from qmr_build.importer.reading import Reader
from qmr_build.systems.qmr.importer.asides import take_asides
from qmr_build.systems.qmr.importer.creature_rows import read_creatures
from qmr_build.systems.qmr.importer.pasted import read_pasted

READER = Reader(
    game="Questers",
    hint="One has a name, then `Strengths: Good …`",
    take_asides=take_asides,
    read_lines=read_pasted,
    read_rows=read_creatures,
)
