"""From pasted text to drafts: into pieces, the pieces into blocks, and each sure block into one."""

from collections.abc import Iterator, Sequence

from qmr_build.authoring.importer.blocks import LISTS, Block
from qmr_build.authoring.importer.doubts import raise_doubts
from qmr_build.authoring.importer.draft import Draft
from qmr_build.authoring.importer.pieces import BLANK, Piece, pieces
from qmr_build.authoring.importer.reader import blocks
from qmr_build.authoring.importer.unclear import UnclearError


def read_pasted(lines: Sequence[str]) -> Iterator[Draft | UnclearError]:
    found = blocks(pieces(lines))
    raise_doubts(found)
    whole = [block for block in found if block.has(*LISTS)]
    # Text under a heading with no Qualities is kept with the block above it, or else the first.
    keeper = whole[0] if whole else Block(0)
    for block in found:
        if block.has(*LISTS):
            keeper = block
        elif block.name and block.doubt:
            yield UnclearError(*block.doubt, block.name)
        elif block.line < keeper.line or not block.name:
            keeper.loose[:0] = [*_as_text(block), BLANK]
        else:
            keeper.loose += _as_text(block)
    for block in whole:
        try:
            yield Draft.of(block)
        except UnclearError as problem:
            problem.name = block.name
            yield problem


def _as_text(block: Block) -> list[Piece]:
    values = [
        Piece(it.line, f"{it.label.words}: {it.text}")
        for it in block.fields
        if it.label.field not in ("name", "description", "notes")
    ]
    return [BLANK, Piece(block.line, block.name), *block.prose, *values, *block.loose]
