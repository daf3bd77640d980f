"""However crowded a map is, its names keep apart."""

from itertools import combinations
from random import Random
from types import SimpleNamespace

import pytest

from qmr_build.kinds.hexes import Hex
from qmr_build.kinds.map_labels import placed

WORDS = ("Ko", "Upper Wimmering", "The Great Salt Marsh of Kadink", "竜の山")


@pytest.mark.parametrize("seed", range(10))
def test_no_label_covers_another_and_no_secret_moves_one(seed):
    random = Random(seed)
    cells = [Hex(column, row) for column in range(1, 7) for row in range(1, 6)]
    keyed = [
        (
            SimpleNamespace(name=random.choice(WORDS), secret=random.random() < 0.3),
            random.sample(cells, random.choice([1, 1, 2, 5])),
        )
        for _ in range(random.randint(4, 25))
    ]
    labels = list(placed(keyed, 190, 190))
    assert len(labels) >= 4
    for a, b in combinations((label.box() for label in labels), 2):
        assert a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1]
    public = placed([it for it in keyed if not it[0].secret], 190, 190)
    assert list(public) == [label for label in labels if not label.place.secret]
