"""Who is in which party."""

from qmr_build.model import Library, Pack
from qmr_build.model.library import derived
from qmr_build.systems.qmr.kinds.being import Being
from qmr_build.systems.qmr.kinds.character import ACTIVE, Character
from qmr_build.systems.qmr.kinds.party import Party


def is_in_play(being: Being) -> bool:
    return not isinstance(being, Character) or being.status == ACTIVE


def is_campaign(pack: Pack) -> bool:
    """Whether its parties are the ones being played, and not samples or another group's."""
    return pack.is_ours and not (pack.book or pack.unofficial)


@derived
def parties(library: Library) -> list[Party]:
    """A campaign's come first, and those that ship with qmr last."""
    return sorted(library.of(Party), key=lambda it: (not it.pack.is_ours, not is_campaign(it.pack)))


@derived
def members_of(library: Library, party: Party) -> list[Being]:
    """With the dead and the retired."""
    found = dict.fromkeys(map(library.resolve, party.members))
    return [member for member in found if isinstance(member, Being)]


def party_of(library: Library, character: Character) -> Party | None:
    """Of several, the first in its own pack."""
    found = (it for it in parties(library) if character in members_of(library, it))
    return min(found, key=lambda party: party.pack.id != character.pack.id, default=None)
