"""A facet and its values, as an index's scripts are told of them."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from typing import Any

from qmr_build.kinds.neighbours import neighbours
from qmr_build.kinds.place import Place, surroundings
from qmr_build.model import Entry, Facet, Library
from qmr_build.model.grouping import grouped
from qmr_build.model.names import key, slug


def facet_data(library: Library, name: str, facets: Collection[Facet]) -> dict[str, Any]:
    """Gives its values in order. One value refers to another by its number in that order."""
    every = sorted({*facets, *_places_within(library, facets)}, key=_order)
    values = grouped((slug(it.value), it) for it in every)
    numbers = {it: number for number, it in enumerate(values)}
    held = {slug(it.value) for it in facets}
    all_over = {slug(it.value) for it in facets if it.is_all_over}
    is_typed = any(it.degree for it in facets)

    def numbered(places: Iterable[Place], among: set[str]) -> list[int]:
        return sorted(numbers[it] for it in {slug(place.name) for place in places} & among)

    def value_data(value_id: str, same: list[Facet]) -> dict[str, Any]:
        label = same[0].value
        entries = list(dict.fromkeys(it.entry for it in same if it.entry))
        places = [it for it in entries if isinstance(it, Place)]
        parts: list[Entry] = [
            part for it in entries if is_typed for part in (it, *library.annotations(it))
        ]
        data = {
            "label": label,
            # Most ids follow from their labels, and there may be thousands.
            "id": value_id * (value_id != label.lower().replace(" ", "-")),
            "aliases": [alias for it in parts for alias in it.aliases],
            "keywords": [word for it in parts for word in it.keywords],
            "within": numbered((p for it in places for p in surroundings(library, it)), all_over),
            "near": numbered((p for it in places for p in neighbours(library, it)), held),
        }
        return {field: value for field, value in data.items() if value}

    listed = [value_data(*it) for it in values.items()]
    return {"id": slug(name), "name": name, "isTyped": is_typed, "values": listed}


def joined_by_and(facets: Iterable[Facet]) -> set[str]:
    """Names the facets of which one entry has several values, so that to choose two asks for both.

    Places are not among them: someone who chooses two wants what is found in either.
    """
    own = {
        (it.name, it.value) for it in facets if not (it.is_implied or isinstance(it.entry, Place))
    }
    return {name for name, count in Counter(name for name, _ in own).items() if count > 1}


def _places_within(library: Library, facets: Collection[Facet]) -> Iterator[Facet]:
    """Gives the places that have something because it is found all over a larger one."""
    regions = {it.entry: it.name for it in facets if it.is_all_over}
    for place in library.of(Place) if regions else ():
        for outer in filter(regions.__contains__, surroundings(library, place)):
            yield Facet(regions[outer], place.name, entry=place)


def _order(facet: Facet) -> tuple[int, str, str, str]:
    return facet.order, key(facet.value), facet.value, facet.entry.address if facet.entry else ""
