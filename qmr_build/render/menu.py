"""The menu's links, each with the games that it is for."""

from typing import NamedTuple

from qmr_build.model import Library
from qmr_build.model.library import derived
from qmr_build.render.games import Game, games
from qmr_build.render.listing import game_path, sections
from qmr_build.render.notes import note_tree

_MORE = {
    "errata/": "Errata",
    "packs/": "Packs and credits",
    "manual/": "For writers",
    "jottings/": "Jottings",
    "saved/": "Saved data",
}


class Link(NamedTuple):
    path: str
    title: str
    games: list[Game]
    """With none, it is left out."""


@derived
def menu_groups(library: Library) -> dict[str, list[Link]]:
    """Gives the menu's links under their headings."""
    every, tree = games(library), note_tree(library)
    notes = [Link(path, title, every) for path, title in tree.menu.items()]
    groups = {
        "Notes": [] if tree.is_small else notes,
        "Look up": [
            Link(it.path, it.title, [game for game in every if game.own(it.listed)])
            for it in sections(library)
        ],
    }
    for game in every:
        for tool in game.system.tools:
            path = f"{game_path('tools', game.system)}{tool.id}/"
            groups.setdefault(tool.group, []).append(Link(path, tool.title, [game]))
    groups.setdefault("Make", []).insert(0, Link("workshop/", "Workshop", every))
    groups["Cheat sheets"] = [
        Link(f"{game_path('cheat-sheets', game.system)}{sheet.id}/", sheet.title, [game])
        for game in every
        for sheet in game.system.cheat_sheets
    ]
    groups["More"] = [Link(path, title, every) for path, title in _MORE.items()]
    groups["More"] += notes if tree.is_small else []
    return groups
