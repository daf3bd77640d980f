"""From pasted text to drafts: into pieces, the pieces into blocks, and each sure block into one."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from qmr_build.importer.asides import Aside
from qmr_build.importer.draft import Draft
from qmr_build.importer.unclear import UnclearError
from qmr_build.systems.qmr.importer.aside_owners import blocks_with_asides
from qmr_build.systems.qmr.importer.blocks import LISTS, Block
from qmr_build.systems.qmr.importer.doubts import raise_doubts
from qmr_build.systems.qmr.importer.draft import BlockDraft
from qmr_build.systems.qmr.importer.pieces import BLANK, Piece
from qmr_build.systems.qmr.importer.qualities import NUMBERED, first_item, read_quality


def read_pasted(lines: Sequence[str]) -> Iterator[Draft | UnclearError]:
    found = blocks_with_asides(lines)
    raise_doubts(found)
    whole = [block for block in found if block.has(*LISTS)]
    # Text under a heading with no Qualities is kept with the block above it, or else the first.
    keeper = whole[0] if whole else Block(0)
    for block in found:
        if block.has(*LISTS):
            keeper = block
            continue
        notes = [replace(it, hides=False) for it in block.asides]
        if block.name and block.doubt:
            yield _refusal(block, UnclearError(*block.doubt))
        elif _has_hidden_list(block) and (block.name or not whole):
            why = (
                "the only Qualities here are among the notes for the GM. Start a line with "
                "`Strengths:` after the notes, and write `Secret: yes` to hide the whole block"
            )
            yield _refusal(block, UnclearError(block.line, why))
        elif block.is_secret:
            text = "\n".join(it.text for it in _as_text(block)).strip()
            keeper.asides += [Aside(block.line, text), *notes]
        elif block.line < keeper.line or not block.name:
            keeper.loose[:0] = [*_as_text(block), BLANK]
            keeper.asides += notes
        else:
            keeper.loose += _as_text(block)
            keeper.asides += notes
    for block in whole:
        try:
            draft = BlockDraft.of(block)
        except UnclearError as problem:
            yield _refusal(block, problem)
        else:
            draft.keep_for_gm(block.asides)
            yield draft


def _refusal(block: Block, problem: UnclearError) -> UnclearError:
    return problem.about(block.name, is_secret=block.is_secret or block.follows_a_secret)


def _has_hidden_list(block: Block) -> bool:
    lines = (line for it in block.asides for line in it.text.split("\n"))
    return any(NUMBERED.search(it) or read_quality(first_item(it.split(": ")[-1])) for it in lines)


def _as_text(block: Block) -> list[Piece]:
    values = [
        Piece(it.line, f"{it.label.words}: {it.text}")
        for it in block.fields
        if it.label.field not in ("name", "description", "notes")
    ]
    return [BLANK, Piece(block.line, block.name), *block.prose, *values, *block.loose]
