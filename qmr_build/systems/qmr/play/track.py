"""The damage track, and who goes first (pages 18 to 23)."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from qmr_build.systems.qmr.ranks import Rank

DAMAGE, FAILURE, DOWNSHIFT = "D", "F", "S"
WEAKNESS_RANKS = 2


@dataclass(frozen=True)
class Box:
    """One Strength's line of the track."""

    step: int
    marks: str = ""
    needed: bool = False
    """A move uses it, so it is hurt last and healed first."""

    @property
    def now(self) -> int:
        """Its step today. Poor is 0, and below that it is zeroed."""
        return self.step - len(self.marks)


@dataclass(frozen=True)
class Track:
    boxes: tuple[Box, ...]
    hook: int | None = None
    """The Strength that took this conflict's first hit, and so gives a Story Hook."""
    weakness_hit: bool = False

    @property
    def zeroed(self) -> bool:
        return any(box.now < 0 for box in self.boxes)

    @property
    def hit_points(self) -> int:
        return sum(max(0, box.now) for box in self.boxes)

    def may_mark(self, index: int, mark: str) -> bool:
        """A chosen downshift stops at Average. Nothing zeroes until everything is Poor."""
        now = self.boxes[index].now
        if self.zeroed:
            return False
        return now > Rank.AVERAGE.step if mark == DOWNSHIFT else now > 0 or not self.hit_points

    def marked(self, index: int, mark: str) -> "Track":
        """Shrugging a hit off is a DOWNSHIFT on the Quality that protects, in place of the hit."""
        if not self.may_mark(index, mark):
            return self
        hook = index if self.hook is None and mark != DOWNSHIFT else self.hook
        return replace(self._with(index, self.boxes[index].marks + mark), hook=hook)

    def hit(
        self, ranks: int, mark: str, first: int | None = None, weakness: bool = False
    ) -> "Track":
        """Spread a hit, starting on `first`, and sparing what the moves need if it can."""
        track = self
        if weakness and ranks and not self.weakness_hit:
            track, ranks = replace(self, weakness_hit=True), ranks + WEAKNESS_RANKS
        for _ in range(ranks):
            able = [index for index in range(len(self.boxes)) if track.may_mark(index, mark)]
            if not able:
                break
            boxes = track.boxes
            spared = min(able, key=lambda index: (boxes[index].needed, -boxes[index].now))
            track, first = (
                track.marked(first if first is not None and first in able else spared, mark),
                None,
            )
        return track

    def healed(self, index: int, mark: str) -> "Track":
        return self._with(index, self.boxes[index].marks.replace(mark, "", 1))

    def recovered(self, ranks: int, mark: str) -> "Track":
        """First whatever is zeroed, then what the moves need."""
        track = self
        for _ in range(ranks):
            boxes = track.boxes
            if hurt := [index for index, box in enumerate(boxes) if mark in box.marks]:
                best = min(
                    hurt, key=lambda i: (boxes[i].now >= 0, not boxes[i].needed, boxes[i].now)
                )
                track = track.healed(best, mark)
        return track

    def after_scene(self, *, continuing: bool) -> "Track":
        """In continuing danger the Damage stays, and 1d6 of it is then recovered."""
        kept = (DAMAGE * box.marks.count(DAMAGE) if continuing else "" for box in self.boxes)
        return Track(
            tuple(replace(box, marks=it) for box, it in zip(self.boxes, kept, strict=True))
        )

    def _with(self, index: int, marks: str) -> "Track":
        box = replace(self.boxes[index], marks=marks)
        return replace(self, boxes=(*self.boxes[:index], box, *self.boxes[index + 1 :]))


def initiative(steps: Sequence[int], speedy: Collection[int]) -> tuple[int, int]:
    """Higher goes first: the best Quality for speed, else the best of any. A die breaks a tie."""
    fast = [steps[index] for index in speedy]
    return (1, max(fast)) if fast else (0, max([Rank.AVERAGE.step, *steps]))
