"""Where a map's names go, so that none lies across another."""

import textwrap
from collections.abc import Collection, Iterator, Sequence
from itertools import product
from math import ceil, floor, fsum
from typing import NamedTuple
from unicodedata import east_asian_width

from qmr_build.kinds.hexes import Hex
from qmr_build.kinds.place import Place

_SPOT = 2
"""A place of no more hexes than this gets a dot."""
_DOT = 4
_SMALL = 8.5
_SIZES = (18, 15, 12, _SMALL)
_LINE_LETTERS = 10
_HEXES_TRIED = 40
_STEPS = sorted(product(range(-48, 49, 6), repeat=2), key=lambda it: it[0] ** 2 + it[1] ** 2)
"""From where a name belongs to where it may go instead, nearest first."""
_SQUARE = 3

Square = tuple[int, int]


class Line(NamedTuple):
    text: str
    y: float
    width: float
    """It is drawn to this width, whatever the reader's fonts."""


class Label(NamedTuple):
    place: Place
    words: Sequence[str]
    x: float
    y: float
    size: float

    @property
    def is_small(self) -> bool:
        return self.size == _SMALL

    def lines(self) -> list[Line]:
        first = self.y + self.size * (0.85 - len(self.words) / 2)
        return [
            Line(text, round(first + self.size * at, 1), round(self.size * _ems(text), 1))
            for at, text in enumerate(self.words)
        ]

    def box(self) -> tuple[float, float, float, float]:
        across = self.size * max(map(_ems, self.words)) / 2 + 1
        down = self.size * (len(self.words) + 0.25) / 2
        return self.x - across, self.y - down, self.x + across, self.y + down


def dot_of(cells: Sequence[Hex]) -> Hex | None:
    return cells[0] if len(cells) <= _SPOT else None


def placed(
    keyed: Collection[tuple[Place, list[Hex]]], width: float, height: float
) -> Iterator[Label]:
    """A name with no room is left to the key. Secrets go last, so that they move nothing public."""
    taken: set[Square] = set()
    for secret in (False, True):
        places = sorted((it for it in keyed if it[0].secret == secret), key=lambda it: len(it[1]))
        for dot in filter(None, (dot_of(cells) for _, cells in places)):
            taken.update(_squares(dot.x - _DOT, dot.y - _DOT, dot.x + _DOT, dot.y + _DOT))
        for place, cells in places:
            for choice in _choices(place, cells):
                label = _moved_in(choice, width, height)
                if taken.isdisjoint(_squares(*label.box())):
                    taken.update(_squares(*label.box()))
                    yield label
                    break


def _choices(place: Place, cells: list[Hex]) -> Iterator[Label]:
    """The best first: large, and near the place's middle."""
    words = textwrap.wrap(place.name, _LINE_LETTERS, break_long_words=False)
    if dot := dot_of(cells):
        x, y = dot.x, dot.y + _DOT
    else:
        x, y = (fsum(getattr(cell, axis) for cell in cells) / len(cells) for axis in "xy")
        nearest = sorted(cells, key=lambda cell: (cell.x - x) ** 2 + (cell.y - y) ** 2)
        for size, cell, (right, down) in product(_SIZES, nearest[:_HEXES_TRIED], _STEPS[:13]):
            yield Label(place, words, cell.x + right, cell.y + down, size)
        x, y = nearest[0].x, nearest[0].y
    yield from (Label(place, words, x + right, y + down, _SMALL) for right, down in _STEPS)


def _moved_in(label: Label, width: float, height: float) -> Label:
    left, top, right, bottom = label.box()
    return label._replace(
        x=round(label.x + max(0, -left) - max(0, right - width), 1),
        y=round(label.y + max(0, -top) - max(0, bottom - height), 1),
    )


def _squares(left: float, top: float, right: float, bottom: float) -> Iterator[Square]:
    return product(
        range(floor(left / _SQUARE), ceil(right / _SQUARE)),
        range(floor(top / _SQUARE), ceil(bottom / _SQUARE)),
    )


def _ems(text: str) -> float:
    """Adds exactly, since `sum` rounds differently from one Python to the next."""
    return fsum(map(_letter_width, text))


def _letter_width(letter: str) -> float:
    if letter in " '’,.-Iijlft":
        return 0.34
    if letter in "MWmw" or east_asian_width(letter) in "WF":
        return 0.92
    return 0.72 if letter.isupper() else 0.55
