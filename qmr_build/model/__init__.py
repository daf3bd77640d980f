"""Entries, packs and the library that links them. Knows no game."""

from qmr_build.model.check import Check, check
from qmr_build.model.entry import Entry, Origin
from qmr_build.model.library import Library
from qmr_build.model.note import Note
from qmr_build.model.pack import HouseRules, Pack, Ruling
from qmr_build.model.reference import Attachment, Missing, Notated, Prose, Ref
from qmr_build.model.system import Chart, CheatSheet, Group, Kind, Role, System, Tool
from qmr_build.model.view import Facet, Fact, View

__all__ = [
    "Attachment",
    "Chart",
    "CheatSheet",
    "Check",
    "Entry",
    "Facet",
    "Fact",
    "Group",
    "HouseRules",
    "Kind",
    "Library",
    "Missing",
    "Notated",
    "Note",
    "Origin",
    "Pack",
    "Prose",
    "Ref",
    "Role",
    "Ruling",
    "System",
    "Tool",
    "View",
    "check",
]
