"""A rule, short enough to look up."""

import math
import re
import statistics
from collections.abc import Iterator

from qmr_build.diagnostics import Finding, error
from qmr_build.diagnostics.wording import listed
from qmr_build.kinds.worksheet import Worksheet
from qmr_build.model import Chart, Entry, Fact, Library, View, check
from qmr_build.model.names import slug
from qmr_build.model.record import record


@record(kw_only=True, eq=False, repr=False)
class Rule(Entry):
    topic: str | None = None
    charts: tuple[str, ...] = ()
    worksheet: Worksheet | None = None

    @property
    def main_page(self) -> float:
        """The middle one of those that it cites."""
        pages = re.findall(r"\d{1,4}", self.source or "")
        return statistics.median(map(int, pages)) if pages else math.inf


class RuleView(View[Rule]):
    def group(self) -> str:
        return self.entry.topic or "Other rules"

    def facts(self) -> Iterator[Fact]:
        sheet = self.entry.worksheet
        yield Fact("Topic", [self.entry.topic] if self.entry.topic else [])
        if sheet:
            yield Fact("Formulas", list(map(sheet.step_in_words, sheet.formulas)), itemised=True)
            yield Fact(
                "Worked examples", [sheet.in_words(it) for it in sheet.examples], itemised=True
            )

    def charts(self) -> list[Chart]:
        known = self.library.systems[self.entry.pack.system].charts
        return [known[slug(name)] for name in self.entry.charts if slug(name) in known]


@check("unknown-chart", Rule)
def unknown_chart(rule: Rule, library: Library) -> Iterator[Finding]:
    """A rule asks for a chart that its game does not have.

    Charts are made from the figures that the checks use. For a table of your own, write one in
    Markdown in the rule's `description`.

    ```diff
     kind: rule
     name: Difficulty
    -charts: [difficulties]
    +charts: [master-chart]
    ```
    """
    known = library.systems[rule.pack.system].charts
    for name in rule.charts:
        if slug(name) not in known:
            hint = f"the charts are {listed(known)}" if known else "remove `charts`"
            yield error(rule.at("charts").narrowed(name), f"there is no chart called {name}", hint)
