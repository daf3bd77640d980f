"""A game's tools, cheat sheets and charts, as search finds them."""

from collections.abc import Iterator
from typing import NamedTuple

from qmr_build.load.packs import DEFAULT_SYSTEM
from qmr_build.model import Chart, System
from qmr_build.model.names import slug
from qmr_build.render.listing import game_path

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


class PageRun(NamedTuple):
    system: System
    kind: str
    path: str
    pages: list[FoundPage]


_PLOT_GUIDE = FoundPage(
    "Making a plot",
    "plots/",
    ["Break something happy, and tell how in three sentences."],
    keywords=("adventure ideas", "write a situation", "villain's plan", "timeline", "inspiration"),
)


def page_runs(system: System, *, is_main: bool) -> Iterator[PageRun]:
    tools = [
        FoundPage(it.title, f"{it.id}/", [it.summary], it.aliases, it.keywords)
        for it in system.tools
    ]
    yield PageRun(system, "tool", game_path("tools", system), tools)

    if system.id == DEFAULT_SYSTEM:
        text = ["Export or import what this browser keeps, and import a GM's secrets."]
        saved = FoundPage("Saved data", "saved/", text, ("backup",))
        jottings = FoundPage("Jottings", "jottings/", ["All that you have jotted on pages."])
        workshop = FoundPage("Workshop", "workshop/", ["Write or edit anything, and publish it."])
        yield PageRun(system, "tool", "", [saved, jottings, workshop])
    if is_main:
        yield PageRun(system, "guide", "manual/", [_PLOT_GUIDE])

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
    yield PageRun(system, "cheat sheet", folder, sheets)

    # A chart is found on the first cheat sheet that has it.
    charts: dict[Chart, FoundPage] = {}
    for sheet in system.cheat_sheets:
        for chart in sheet.charts:
            place = f"{sheet.id}/#chart-{slug(chart.title)}"
            found = FoundPage(chart.title, place, list(_chart_text(chart)), line=_first_rows(chart))
            charts.setdefault(chart, found)
    yield PageRun(system, "chart", folder, list(charts.values()))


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
