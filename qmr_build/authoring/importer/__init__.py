"""From pasted stat blocks to entries: into labelled blocks, and each block into a draft."""

from collections.abc import Sequence

from qmr_build.authoring.importer.blocks import blocks
from qmr_build.authoring.importer.draft import Draft
from qmr_build.authoring.importer.pieces import pieces


def drafts(lines: Sequence[str]) -> list[Draft]:
    return [Draft.of(block) for block in blocks(pieces(lines))]
