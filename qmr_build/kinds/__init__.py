"""Kinds of entry that any game has, and their checks."""

from typing import Any

from qmr_build.kinds.place import Place, PlaceView, within_loop
from qmr_build.kinds.rule import Rule, RuleView, unknown_chart
from qmr_build.model import Check, Kind

KINDS: tuple[Kind[Any], ...] = (
    Kind("place", "places", Place, PlaceView),
    Kind("rule", "rules", Rule, RuleView),
)
CHECKS: tuple[Check[Any], ...] = (unknown_chart, within_loop)
