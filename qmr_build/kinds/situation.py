"""What was, what is, and what will be unless the players act."""

from collections.abc import Iterator
from dataclasses import dataclass

from qmr_build.model import Entry, Fact, Prose, Ref, View
from qmr_build.model.view import remarked


@dataclass(frozen=True, kw_only=True)
class Involved:
    who: Ref
    role: Prose | None = None


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Situation(Entry):
    was: Prose
    now: Prose
    will_be: Prose
    involves: tuple[Involved, ...] = ()


class SituationView(View[Situation]):
    def stages(self) -> dict[str, Prose]:
        it = self.entry
        return {"What was": it.was, "What is": it.now, "What will be, unless they act": it.will_be}

    def cast(self) -> list[Entry]:
        return self.found(it.who for it in self.entry.involves)

    def facts(self) -> Iterator[Fact]:
        yield from (Fact(heading, [stage]) for heading, stage in self.stages().items())
        yield Fact("Involved", [remarked(it.who, it.role) for it in self.entry.involves], True)
