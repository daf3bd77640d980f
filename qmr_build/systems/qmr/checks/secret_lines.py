"""Only what the GM plays may have secret Qualities, Props and moves."""

from collections.abc import Iterator

from qmr_build.diagnostics import Finding, error
from qmr_build.model import Entry, Library, check
from qmr_build.systems.qmr.holdings.held import listed_props
from qmr_build.systems.qmr.kinds.character import Character
from qmr_build.systems.qmr.kinds.creature import Creature
from qmr_build.systems.qmr.notation.written import Move, Written


@check("secret-on-sheet", Entry, allowable=False)
def secret_on_sheet(entry: Entry, library: Library) -> Iterator[Finding]:
    """A character, a party or a session has a Quality, a Prop or a move with `secret: true`.

    A sheet is judged on public facts, so that every player can check it. Only a creature or a
    person can have secret lines. To give a character something in secret, use a secret session.

    ```diff
     kind: party
     name: The Lot
     props:
       - quality: Good Cursed Ring (Bonus)
    -    secret: true
    ```
    """
    if isinstance(entry, Creature) or not entry.origin.has_secret_parts:
        return
    lines: list[Written | Move] = [item.written for item in listed_props(library, entry)]
    if isinstance(entry, Character):
        lines += [*entry.strengths, *entry.weaknesses, *entry.moves]
    for line in (line for line in lines if line.secret):
        yield error(
            line.span,
            f"{line.name} cannot be secret, because sheets are judged on public facts",
            "remove `secret`, or move this to `gm_notes` or to a secret session",
        )
