"""Finding the blocks whose lines may be another's, as when a PDF's columns are run together.

Such text gives itself away: one name has a label twice, and another lacks it. All the blocks
between the two are in doubt, and so is the rest of that page.
"""

from collections.abc import Iterator
from itertools import pairwise

from qmr_build.importer.unclear import quoted
from qmr_build.systems.qmr.importer.blocks import LISTS, Block, Field
from qmr_build.systems.qmr.importer.headings import is_section

_REACH = 3
"""How many blocks above one that lacks a label to look for another."""
_PAGE = 12
"""The most blocks that a page is taken to hold."""


def raise_doubts(blocks: list[Block]) -> None:
    for at, block in enumerate(blocks):
        for field in _misplaced(block, blocks[at - 1] if at else Block(0)):
            why = (
                f"cannot tell whose {field.label.words} are on line {field.line}: the lines of "
                "several blocks seem to be mixed. Put each block's lines together, under its name, "
                "with `Name:` before a name that reads like a sentence"
            )
            for other in _entangled(blocks, at, field):
                other.suspect(other.line, why)
    for above, block in pairwise(blocks):
        if block.has(*LISTS) and _is_rival(above, block):
            block.suspect(
                block.line,
                f"these Qualities may belong to {quoted(above.name)}, on line {above.line}, which "
                "has none. Delete the line that is no name, or put `Name:` before the right one",
            )
        is_whole = any(it.is_labelled and it.label.field == "strengths" for it in block.fields)
        if above.doubt and above.has(*LISTS) and block.has(*LISTS) and not is_whole:
            why = f"these lines may be the rest of {quoted(above.name)}. Mend that block first"
            block.suspect(block.line, why)
        # If its name was only a label, the lists below that are the last block's.
        if (
            block.doubt
            and not block.is_sure
            and block.fields[1:]
            and block.fields[0].line == block.line
        ):
            above.suspect(*block.doubt)


def _misplaced(block: Block, above: Block) -> list[Field]:
    """Lists a block's fields that seem to belong to another."""
    seen: set[int] = set()
    misplaced: dict[int, Field] = {}
    has_strengths = False
    for field in block.fields:
        label = field.label
        # Other games put a Foible first, but Weaknesses come after their own Strengths.
        is_late = label.field == "weaknesses" and not has_strengths
        is_late = is_late and (label.words.lower().startswith("weak") or not block.has("strengths"))
        is_late = is_late and above.has("strengths") and not above.has_label(label)
        if (label.row in seen and label.field != "notes") or is_late:
            misplaced.setdefault(label.row, field)
        seen.add(label.row)
        has_strengths = has_strengths or label.field == "strengths"
    return list(misplaced.values())


def _entangled(blocks: list[Block], at: int, field: Field) -> Iterator[Block]:
    first = at
    for earlier in range(at - 1, max(-1, at - _PAGE), -1):
        block = blocks[earlier]
        if block.name and (block.guesses or not block.has_label(field.label)):
            if first < at and first - earlier > _REACH:
                break
            first = earlier
    # With no name above that lacks it, the name comes later, so the order cannot be trusted.
    first = min(first, max(0, at - 1))
    last = at
    starts = [it for it in range(max(0, first - _PAGE), first + 1) if blocks[it].page_numbers]
    ends = [it for it in range(at, min(len(blocks), at + _PAGE)) if blocks[it].page_numbers]
    if starts and ends:
        first, last = starts[-1], ends[0]
    for block in blocks[first : last + 1]:
        is_one_line = block.is_sure and all(it.line == block.line for it in block.fields)
        if block is blocks[at] or not is_one_line:
            yield block


def _is_rival(above: Block, block: Block) -> bool:
    """Whether a name with no Qualities may be the true name of the block below it."""
    if not above.awaits_qualities or block.is_sure:
        return False
    is_labelled = all(it.is_labelled for it in block.fields)
    if not block.level and (above.page_numbers or (above.prose and not is_labelled)):
        return not is_section(above.name) or bool(above.prose)
    stands_apart = not above.prose and not above.fields and block.line - above.line > 1
    starts = [it.line for it in block.prose if it.line] + [it.line for it in block.fields]
    is_attached = min(starts, default=0) == block.line + 1
    return not (
        (is_section(above.name) and not (block.is_sentence and above.prose))
        or (block.level and block.level != above.level and not above.is_sure)
        or (above.is_sentence and not block.is_sentence and is_attached)
        or (stands_apart and is_attached and above.line == 1)
    )
