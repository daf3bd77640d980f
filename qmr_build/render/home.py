"""What the home page leads with: a campaign's own world, or else the bestiary."""

from collections import Counter

from qmr_build.model import Entry, Library, Pack
from qmr_build.model.entry import Picture
from qmr_build.render.games import Game
from qmr_build.render.pictures import portrait_of

_FAMILIAR = 6
_PICTURED = ("party", "place")
"""The kinds whose picture can stand for a world, from the best to the worst."""


def own_world(library: Library) -> Pack | None:
    """Gives the pack that a campaign is about: the largest public one that its group writes."""
    sizes = Counter(it.pack.id for it in library.entries if not it.secret)
    own = (it for it in library.packs.values() if it.is_ours and not it.secret)
    return min(own, key=lambda pack: (-sizes[pack.id], pack.id), default=None)


def familiar_creatures(library: Library, world: Pack | None, game: Game) -> list[Entry]:
    """Gives the few creatures of a game that the most other entries refer to.

    Those of the campaign's `world` come first, and none is secret.
    """
    public = (it for it in library.entries if not it.secret)
    creatures = game.own(it for it in public if it.kind.name == "creature")
    mentions = {it: sum(map(len, library.backlinks(it).values())) for it in creatures}
    creatures.sort(key=lambda it: (it.pack is not world, -mentions[it], it.name, it.address))
    return creatures[:_FAMILIAR]


def cover_of(library: Library, pack: Pack) -> Picture | None:
    """Gives a pack's own picture, or else that of its party or of a place that is no secret."""
    if pack.picture:
        return pack.picture
    entries = (it for it in library.entries if it.pack is pack and it.kind.name in _PICTURED)
    best_first = sorted(entries, key=lambda it: (_PICTURED.index(it.kind.name), it.address))
    pictures = (portrait_of(library, it) for it in best_first if not it.secret)
    return next(filter(None, pictures), None)
