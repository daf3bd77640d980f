"""The pages that are no entry's own, as search finds them.

A game's tools, cheat sheets and charts come from the game. Every other page that the site has is
found by its title, with no need to list it here.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from fnmatch import fnmatchcase
from typing import NamedTuple

from qmr_build.model import Chart, Library, System
from qmr_build.model.grouping import grouped
from qmr_build.model.names import slug
from qmr_build.render.listing import Section, game_path, sections, systems_in_use
from qmr_build.render.page import Page

ANY_GAME = "*"
_LONGEST_LINE = 200


class FoundPage(NamedTuple):
    name: str
    id: str
    """The rest of its address, after the run's path."""
    text: list[str]
    """Its summary, and then its passages."""
    aliases: tuple[str, ...] = ()
    keywords: tuple[str, ...] = ()
    line: str = ""
    """What a result shows, if not the summary."""
    icon: str = ""
    """The name of its icon, if that is not its run's kind."""


class PageRun(NamedTuple):
    game: str
    """The id of the game that its pages are for, or `ANY_GAME`."""
    kind: str
    path: str
    pages: list[FoundPage]
    standing: str = ""
    """How readily its pages give way to entries. `finder.js` explains each value."""


@dataclass(frozen=True, eq=False)
class Findable:
    """All the pages that search finds, other than those of entries and notes."""

    first: list[PageRun]
    """Those whose names are in the first download: tools, lists, and pages at the site's top."""
    later: list[PageRun]
    """Those whose names come with the full text."""


class _Sort(NamedTuple):
    """What search calls some of the site's own pages, and what else it finds them by."""

    kind: str = "page"
    icon: str = "guide"
    summary: str = ""
    keywords: tuple[str, ...] = ()
    aliases: tuple[str, ...] = ()
    standing: str = "general"


_SORTS = {
    "cheat-sheets/": _Sort(icon="cheat sheet", summary="Charts and rules, to keep beside you."),
    "errata/": _Sort(
        icon="errata",
        summary="How misprints and gaps in the sources are read here.",
        keywords=("corrections", "mistakes", "typos", "rulings"),
    ),
    "jottings/": _Sort(icon="jottings", summary="All that you have jotted on pages."),
    "manual/": _Sort(
        summary="The fields of each kind of entry, and what each check means.",
        keywords=("manual", "documentation", "YAML"),
    ),
    "manual/checks/*": _Sort("check", standing="minor"),
    "manual/fields/*": _Sort("fields", standing="minor"),
    "manual/plots/": _Sort(
        "guide",
        summary="Break something happy, and tell how in three sentences.",
        keywords=(
            "adventure ideas",
            "write a situation",
            "villain's plan",
            "timeline",
            "inspiration",
        ),
    ),
    "notes/": _Sort(icon="note", aliases=("All notes",)),
    "notes/*": _Sort("folder", "note"),
    "packs/": _Sort(icon="pack", aliases=("Packs", "Credits"), keywords=("licence", "authors")),
    "packs/*/booklet/": _Sort(
        "booklet", "pack", "The whole pack, laid out to print.", ("print", "PDF", "paper")
    ),
    "packs/*": _Sort("pack", "pack"),
    "saved/": _Sort(
        icon="saved",
        summary="Export or import what this browser keeps, and import a GM's secrets.",
        aliases=("backup",),
    ),
    "tags/*": _Sort("tag", "note"),
    "workshop/": _Sort(icon="workshop", summary="Write or edit anything, and publish it."),
    "workshop/start/": _Sort(icon="workshop", keywords=("new campaign",)),
    "workshop/*": _Sort(icon="workshop"),
}
"""By a pattern of paths, of which the first that fits counts. A page that fits none is a `page`."""

_UNDER_AN_ENTRY = _Sort(standing="minor")


def findable(library: Library, pages: Iterable[Page]) -> Findable:
    """Sorts `pages`, which are all that the site makes but for its notes, into runs."""
    of_games = [run for it in systems_in_use(library) for run in _game_runs(it) if run.pages]
    entries = {f"{entry.address}/": entry for entry in library.entries}
    lists = {section.path: section for section in sections(library)}
    packs = {f"packs/{pack.id}/": pack for pack in library.packs.values()}
    known = {"", *entries, *(run.path + page.id for run in of_games for page in run.pages)}

    def placed(page: Page) -> tuple[tuple[bool, str, str, str], FoundPage]:
        """Gives what a page shares with the rest of its run, and the page as it is found."""
        path = page.path
        above = path[: path.rfind("/", 0, -1) + 1]
        if section := lists.get(path):
            game, sort = _list_of(section)
        elif entry := entries.get(above):
            game, sort = entry.pack.system, _UNDER_AN_ENTRY._replace(icon=entry.kind.name)
        else:
            pack = packs.get(path) or packs.get(above)
            game = pack.system if pack else ANY_GAME
            sort = next((it for paths, it in _SORTS.items() if fnmatchcase(path, paths)), _Sort())
        text = [sort.summary]
        found = FoundPage(page.title, path, text, sort.aliases, sort.keywords, icon=sort.icon)
        return (not above, game, sort.kind, sort.standing), found

    own = grouped(placed(it) for it in pages if it.path not in known and not it.moved_to)
    first, later = of_games, list[PageRun]()
    for (is_at_top, game, kind, standing), found in own.items():
        (first if is_at_top else later).append(PageRun(game, kind, "", found, standing))
    return Findable(first, later)


def _list_of(section: Section) -> tuple[str, _Sort]:
    """Gives the game that a list is for, and its sort. It is called whatever its kind is called."""
    games = {entry.pack.system for entry in section.entries}
    kinds = dict.fromkeys(entry.kind for entry in section.entries)
    aliases = dict.fromkeys(word for kind in kinds for word in kind.aliases)
    # "Person" is not found as a form of "People", as "Creature" is of "Creatures".
    irregular = () if section.plural.startswith(section.name[:-1]) else (section.name,)
    sort = _Sort("list", section.name, aliases=(*irregular, *aliases), standing="list")
    return games.pop() if len(games) == 1 else ANY_GAME, sort


def _game_runs(system: System) -> Iterator[PageRun]:
    tools = [
        FoundPage(it.title, f"{it.id}/", [it.summary], it.aliases, it.keywords, icon=it.id)
        for it in system.tools
    ]
    yield PageRun(system.id, "tool", game_path("tools", system), tools)

    folder = game_path("cheat-sheets", system)
    sheets = [
        FoundPage(
            it.title,
            f"{it.id}/",
            [it.summary, *(f"Rules\t{topic}" for topic in it.topics)],
            keywords=it.keywords,
        )
        for it in system.cheat_sheets
    ]
    yield PageRun(system.id, "cheat sheet", folder, sheets)

    # A chart is found on the first cheat sheet that has it.
    charts: dict[Chart, FoundPage] = {}
    for sheet in system.cheat_sheets:
        for chart in sheet.charts:
            place = f"{sheet.id}/#chart-{slug(chart.title)}"
            found = FoundPage(chart.title, place, list(_chart_text(chart)), line=_first_rows(chart))
            charts.setdefault(chart, found)
    yield PageRun(system.id, "chart", folder, list(charts.values()))


def _first_rows(chart: Chart) -> str:
    """As many as a result has room for. A third column needs its heading to be understood."""
    plain = [f"{first}: {second.rstrip('.')}" for first, second, *_ in chart.rows]
    headed = [row.replace("\t", ": ") for row in _rows(chart)]
    first, *rest = plain if len(chart.columns) == 2 else headed
    for row in rest:
        if len(first) + len(row) > _LONGEST_LINE:
            return f"{first}; …"
        first += f"; {row}"
    return first


def _chart_text(chart: Chart) -> Iterator[str]:
    yield " · ".join(chart.columns)
    yield chart.note
    yield from _rows(chart)


def _rows(chart: Chart) -> Iterator[str]:
    for first, *rest in chart.rows:
        cells = zip(chart.columns[1:], rest, strict=True)
        yield f"{first}\t" + " · ".join(f"{column} {cell}" for column, cell in cells)
