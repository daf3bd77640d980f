"""`extends`, `without` and `moves` name things that are there."""

from collections.abc import Iterator

from qmr_build.diagnostics import Finding, error
from qmr_build.diagnostics.wording import listed
from qmr_build.model import Library, check
from qmr_build.model.chains import chain_faults
from qmr_build.model.names import key
from qmr_build.model.spelling import did_you_mean, keyed
from qmr_build.systems.qmr.campaign.books import held_in_play
from qmr_build.systems.qmr.holdings.held import Held
from qmr_build.systems.qmr.holdings.names import called
from qmr_build.systems.qmr.holdings.stats import candidates, gm_stats, inherited, public_stats
from qmr_build.systems.qmr.kinds.being import Being
from qmr_build.systems.qmr.kinds.creature import Creature


@check("extends-loop", Creature, allowable=False)
def extends_loop(creature: Creature, library: Library) -> Iterator[Finding]:
    """A creature extends itself, directly or through others.

    Following `extends` must come to an end, in 32 steps at most. A pack's own Goblin may extend
    the book's Goblin.

    ```diff
     kind: creature
     name: Eel
    -extends: Giant Eel
     ---
     kind: creature
     name: Giant Eel
     extends: Eel
    ```
    """
    return chain_faults(library, creature, "extends")


@check("invalid-without", Creature, rule="Customising creatures, page 52")
def invalid_without(creature: Creature, library: Library) -> Iterator[Finding]:
    """`without` names something that the base creature does not have.

    It takes Qualities, Props and moves away from the creature that this one `extends`. `Small`
    takes both the Strength and its twin; `Poor Small` takes only the Weakness.

    ```diff
     kind: creature
     name: Goblin Boss
     extends: Goblin
    -without: [Brave]
    +without: [Cowardly]
    ```
    """
    base = inherited(library, creature, gm_stats if creature.secret else public_stats)
    if creature.without and not creature.extends and "extends" not in creature.origin.lost:
        message = "`without` needs a creature to take things from"
        yield error(creature.at_key("without"), message, "add `extends: NAME`, or remove `without`")
    if not creature.extends or not base.complete:
        return
    moves = keyed(added.move.name for added in base.moves)
    for name in creature.without:
        if key(name) not in moves and not called(library, name, creature.pack.id, base):
            yield error(
                creature.at("without").narrowed(name),
                f"{creature.extends.text} has no {name} to do without",
                _choices(name, list(base)),
                about=[name],
            )


@check("invalid-move", Being, rule="Using multiple Qualities together, page 23")
def invalid_move(being: Being, library: Library) -> Iterator[Finding]:
    """A move stacks something that the entry does not have, or stacks it twice.

    Name a Strength or a Prop. For a Weakness that shares a Strength's name, write `Poor Small`.
    Where two differ only in their detail, give the detail too. A character's move may use what a
    session has given it, and does without a Prop while that is lost. Only a secret move, or a move
    of a secret entry, may stack a secret Quality.

    ```diff
     kind: creature
     name: Eel
     strengths: [Good Teeth]
     moves:
       - name: Bite
         use: attack
    -    qualities: [Claws]
    +    qualities: [Teeth]
    ```
    """
    pack = being.pack.id
    # A public annotation's moves are refused whole, by `invalid-annotation`.
    for move in being.moves if being.secret or not being.annotates else ():
        is_secret = move.secret or being.secret
        block = (gm_stats if is_secret else public_stats)(library, being)
        stacked: set[Held] = set()
        for part in move.qualities if block.complete else ():
            found, about = candidates(library, part, pack, block), [part.quality]
            if not found:
                if (later := held_in_play(library, being)) is None:
                    continue
                found = candidates(library, part, pack, later)
            if not found and candidates(library, part, pack, gm_stats(library, being)):
                message = f"{part.quality} is secret, and {move.name} would show it to the players"
                yield error(part.span, message, "give the move `secret: true`", about=about)
            elif not found:
                message = f"{being.name} has no {part.quality} to add to {move.name}"
                hint = _choices(part.quality, [*block, *(later or ())])
                yield error(part.span, message, hint, about=about)
            elif len({held.which for held in found}) > 1:
                labels = listed((f"`{held.written.label}`" for held in found), "or")
                yield error(
                    part.span, f"{part.quality} could mean several", f"write {labels}", about=about
                )
            elif found[0] in stacked:
                yield error(
                    part.span, f"{move.name} adds {part.quality} twice", "remove one", about=about
                )
            stacked.update(found[:1])


def _choices(name: str, holdings: list[Held]) -> str:
    names = keyed(held.written.name for held in holdings)
    if not names:
        return "it has no Qualities yet: add some under `strengths`"
    return did_you_mean(name, names) or f"it has {listed(names.values())}"
