"""The game as the compiler sees it."""

from qmr_build import kinds
from qmr_build.model import Group, Kind, Role, System, Tool
from qmr_build.systems.openquest import checks, play, spells
from qmr_build.systems.openquest.kinds import Organisation, Sheet
from qmr_build.systems.openquest.views import OrganisationView, SheetView

OPENQUEST = System(
    id="openquest",
    name="OpenQuest",
    kinds=(
        Kind(
            "openquest/creature",
            "creatures",
            Sheet,
            SheetView,
            role=Role.ALLY,
            rests_on=checks.rests_on,
            group=Group.FOES,
        ),
        Kind(
            "openquest/character",
            "characters",
            Sheet,
            SheetView,
            role=Role.PLAYED,
            rests_on=checks.rests_on,
            group=Group.PLAYERS,
        ),
        Kind(
            "openquest/organisation",
            "organisations",
            Organisation,
            OrganisationView,
            judges_sheets=True,
            has_web=True,
        ),
        *kinds.KINDS,
    ),
    checks=(
        checks.derived_mismatch,
        checks.magnitude_limit,
        checks.cult_requirement,
        *kinds.CHECKS,
    ),
    notation_codes=kinds.NOTATION_CODES,
    tools=(
        Tool(
            "tournament",
            "Pit tournament",
            "Sixteen pit fighters, with their pairings, odds, purses and ranks.",
            aliases=("Tournament bracket",),
            keywords=("run a pit fight", "arena", "gladiator", "knockout", "betting"),
        ),
        Tool(
            "spell-sheet",
            "Spell sheet",
            "Strike a caster's spells off the master list, and print it.",
            aliases=("Master spell list",),
            keywords=("spellcaster", "spellbook", "battle magic", "divine magic", "printable"),
        ),
    ),
    data={"figures.json": play.figures, "spells.json": spells.master_list},
)
