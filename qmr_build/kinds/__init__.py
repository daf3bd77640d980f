"""Kinds of entry that any game has, and their checks."""

from typing import Any

from qmr_build.kinds import hex_map, table, table_checks, worksheet_checks
from qmr_build.kinds.formula import FORMULA_NOTATION
from qmr_build.kinds.hexes import HEX_NOTATION
from qmr_build.kinds.map import Map, invalid_map
from qmr_build.kinds.map_view import view_of_map
from qmr_build.kinds.name_list import NameList, NameListView
from qmr_build.kinds.pins import invalid_pin
from qmr_build.kinds.place import Place, within_loop
from qmr_build.kinds.place_view import PlaceView
from qmr_build.kinds.relations import relation_conflict
from qmr_build.kinds.rule import Rule, RuleView, unknown_chart
from qmr_build.kinds.situation import Situation, SituationView, duplicate_step
from qmr_build.kinds.table import Table
from qmr_build.kinds.table_view import TableView
from qmr_build.model import Check, Group, Kind, Role

KINDS: tuple[Kind[Any], ...] = (
    Kind("place", "places", Place, PlaceView, hex_map.implied_map, aliases=("location",)),
    Kind("map", "maps", Map, view_of_map, annotation_adds=("pins",)),
    Kind(
        "situation",
        "situations",
        Situation,
        SituationView,
        aliases=("plot",),
        has_web=True,
        group=Group.FOES,
    ),
    Kind(
        "table",
        "tables",
        Table,
        TableView,
        aliases=("random", "wandering"),
        group=Group.TABLE,
        is_for_gm=True,
    ),
    Kind(
        "names",
        "names",
        NameList,
        NameListView,
        aliases=("generator", "random"),
        group=Group.TABLE,
        is_for_gm=True,
    ),
    Kind("rule", "rules", Rule, RuleView, role=Role.RULED_IN_WORDS, group=Group.RULES),
)
CHECKS: tuple[Check[Any], ...] = (
    duplicate_step,
    hex_map.hex_off_map,
    invalid_map,
    invalid_pin,
    relation_conflict,
    table_checks.table_gap,
    table_checks.table_numbering,
    table_checks.table_overlap,
    table_checks.table_unreachable,
    unknown_chart,
    within_loop,
    worksheet_checks.invalid_worksheet,
    worksheet_checks.example_mismatch,
)
NOTATION_CODES = (table.DICE_NOTATION, FORMULA_NOTATION, HEX_NOTATION)
