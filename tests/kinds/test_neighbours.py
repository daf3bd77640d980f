"""Which places lie around a place."""

from itertools import product
from math import dist

from qmr_build.kinds.hexes import HEIGHT, Hex
from qmr_build.kinds.neighbours import neighbours
from qmr_build.kinds.place import Place


def test_the_hexes_that_touch_one_are_those_that_are_drawn_next_to_it():
    grid = [Hex(*it) for it in product(range(1, 7), repeat=2)]
    for cell in Hex(3, 3), Hex(4, 3):
        drawn = {it for it in grid if 0 < dist((it.x, it.y), (cell.x, cell.y)) < 1.1 * HEIGHT}
        assert set(cell.touching()) == drawn


def test_around_a_place_are_those_that_touch_it_or_else_the_one_that_holds_it(library):
    places = {it.name: it for it in library.of(Place)}
    around = {name: {it.name for it in neighbours(library, places[name])} for name in places}
    assert "Orthedia" in around["Kadink"]
    assert "Kadink" in around["Orthedia"]
    assert not {"Kadink", "Ludor", "Tek Wei"} & around["Kadink"]
    assert around["Treehalls"] == {"Yrisiriel Forest"}
