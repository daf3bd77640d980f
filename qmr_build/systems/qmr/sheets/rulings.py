"""What a GM may change in Questers: house rules for a pack, and rulings for one entry."""

from qmr_build.model import Entry, HouseRules, Library, Pack, Ruling
from qmr_build.model.record import record
from qmr_build.systems.qmr.notation.ranks import Rank


@record(kw_only=True)
class QuestersHouseRules(HouseRules):
    starting_ranks: int | None = None
    start_limits: bool | None = None
    max_level: int | None = None


@record(kw_only=True)
class QuestersRuling(Ruling):
    starts_at: Rank | None = None
    extra_ranks: int = 0

    @property
    def effect(self) -> str:
        if self.starts_at:
            return f"{self.quality} may start at {self.starts_at}"
        return super().effect if self.allow else f"{self.extra_ranks} more to spend at the start"

    def flaw(self) -> tuple[str, str] | None:
        if sum(map(bool, (self.starts_at, self.extra_ranks, self.allow))) != 1:
            hint = "give one of `starts_at: Expert`, `extra_ranks: 1` and `allow: CODE`"
            return "a ruling grants exactly one thing", hint
        if self.starts_at and not self.quality:
            return "`starts_at` needs a Quality", "add `quality: NAME`"
        return None


@record(kw_only=True, eq=False)
class QuestersPack(Pack):
    house_rules: QuestersHouseRules = QuestersHouseRules()
    rulings: tuple[QuestersRuling, ...] = ()


def house_rules(entry: Entry) -> QuestersHouseRules:
    assert isinstance(entry.pack, QuestersPack)
    return entry.pack.house_rules


def rulings_for(library: Library, entry: Entry) -> list[QuestersRuling]:
    return [it for it in library.rulings(entry) if isinstance(it, QuestersRuling)]
