"""The links of the menu and of the home page, in their groups."""

from collections.abc import Iterator
from typing import NamedTuple

from qmr_build.model import Group, Library
from qmr_build.model.grouping import grouped
from qmr_build.model.library import derived
from qmr_build.render.games import Game, games
from qmr_build.render.listing import game_path, sections
from qmr_build.render.notes import note_tree


class Link(NamedTuple):
    path: str
    title: str
    icon: str
    """Its name in `styles/base/icons.css`."""
    games: dict[Game, int]
    """The games that it is shown for, each with how many entries it leads to, if it is a list."""
    is_for_gm: bool = False
    """A player's phone leaves it out."""


@derived
def menu_groups(library: Library) -> dict[Group, list[Link]]:
    """Gives each group's links: its lists and then its tools, but at the table the tools lead."""
    tools = list(_tools(library))
    leading = [it for it in tools if it[0] is Group.TABLE]
    others = [it for it in tools if it not in leading]
    links = [*leading, *_lists(library), *others, *_pages(library)]
    found = grouped((group, link) for group, link in links if link.games)
    return {group: found[group] for group in Group if group in found}


@derived
def menu_foot(library: Library) -> list[Link]:
    """Gives the links that are about the site itself."""
    every, tree = dict.fromkeys(games(library), 0), note_tree(library)
    notes = tree.top.notes if tree.is_small else []
    return [
        Link("workshop/", "Workshop", "workshop", every),
        Link("manual/", "For writers", "guide", every),
        Link("packs/", "Packs and credits", "pack", every),
        Link("saved/", "Saved data", "saved", every),
        *(Link(note.path, note.name, "note", every) for note in notes if note.path),
    ]


def _lists(library: Library) -> Iterator[tuple[Group, Link]]:
    for section in sections(library):
        kind = section.entries[0].kind
        counts = {game: len(game.own(section.listed)) for game in games(library)}
        some = {game: count for game, count in counts.items() if count}
        yield kind.group, Link(section.path, section.title, kind.name, some, kind.is_for_gm)


def _tools(library: Library) -> Iterator[tuple[Group, Link]]:
    """Leaves out those that only lead to the workshop, which has a link of its own."""
    for game in games(library):
        for tool in game.system.tools:
            if not tool.leads_to:
                path = f"{game_path('tools', game.system)}{tool.id}/"
                yield tool.group, Link(path, tool.title, tool.id, {game: 0}, tool.is_for_gm)


def _pages(library: Library) -> Iterator[tuple[Group, Link]]:
    every, tree = dict.fromkeys(games(library), 0), note_tree(library)
    with_sheets = {game: 0 for game in every if game.system.cheat_sheets}
    yield Group.RULES, Link("cheat-sheets/", "Cheat sheets", "cheat sheet", with_sheets)
    yield Group.RULES, Link("errata/", "Errata", "errata", every)
    yield Group.TABLE, Link("jottings/", "Jottings", "jottings", every)
    if not tree.is_small:
        yield from ((Group.NOTES, Link(*it, "note", every)) for it in tree.menu.items())
