"""The game as the compiler sees it. To add a kind, give it a row here."""

from qmr_build import kinds
from qmr_build.kinds.web import whole_web
from qmr_build.model import Group, Kind, Role, System, Tool
from qmr_build.systems.qmr.adventures.foes import foe_references
from qmr_build.systems.qmr.campaign import careers, plots, story
from qmr_build.systems.qmr.campaign.books import played
from qmr_build.systems.qmr.charts import CHARTS, CHEAT_SHEETS
from qmr_build.systems.qmr.checks import CHECKS
from qmr_build.systems.qmr.holdings import held, names
from qmr_build.systems.qmr.kinds.adventure import Adventure
from qmr_build.systems.qmr.kinds.character import Character
from qmr_build.systems.qmr.kinds.creature import Creature
from qmr_build.systems.qmr.kinds.encounter import Encounter
from qmr_build.systems.qmr.kinds.god import God
from qmr_build.systems.qmr.kinds.hazard import Hazard
from qmr_build.systems.qmr.kinds.organisation import Organisation
from qmr_build.systems.qmr.kinds.party import Party
from qmr_build.systems.qmr.kinds.person import Person
from qmr_build.systems.qmr.kinds.prop import Prop
from qmr_build.systems.qmr.kinds.quality import CataloguedQuality
from qmr_build.systems.qmr.kinds.race import Race
from qmr_build.systems.qmr.kinds.session import INVALID_DATE, UNSIGNED_CHANGE, Session
from qmr_build.systems.qmr.kinds.spell import Spell
from qmr_build.systems.qmr.notation.parts import QUALITY_NOTATION
from qmr_build.systems.qmr.play.campaign_data import campaign_data
from qmr_build.systems.qmr.play.catalogue_data import catalogue_data, creatures_data
from qmr_build.systems.qmr.play.figures import figures
from qmr_build.systems.qmr.play.name_lists import name_lists
from qmr_build.systems.qmr.play.players_data import players_data
from qmr_build.systems.qmr.sheets import lineage
from qmr_build.systems.qmr.sheets.rulings import QuestersPack
from qmr_build.systems.qmr.sheets.sheet import rests_on
from qmr_build.systems.qmr.views.adventure import AdventureView, HazardView, PropView
from qmr_build.systems.qmr.views.being import CreatureView
from qmr_build.systems.qmr.views.catalogue import QualityView, SpellView
from qmr_build.systems.qmr.views.character import CharacterView
from qmr_build.systems.qmr.views.encounter import EncounterView, forecasts_data
from qmr_build.systems.qmr.views.god import GodView, blank_roll, heavens
from qmr_build.systems.qmr.views.home import latest
from qmr_build.systems.qmr.views.organisation import OrganisationView
from qmr_build.systems.qmr.views.party import PartyView, line_ups
from qmr_build.systems.qmr.views.person import PersonView
from qmr_build.systems.qmr.views.race import RaceView
from qmr_build.systems.qmr.views.session import SessionView

_FIGURES = ("strengths", "weaknesses", "props", "moves")

QMR = System(
    id="qmr",
    name="Questers of the Middle Realms",
    kinds=(
        Kind(
            "qmr/creature",
            "creatures",
            Creature,
            CreatureView,
            held.implied_references,
            role=Role.ALLY,
            aliases=("monster", "beast", "bestiary", "stat block"),
            annotation_adds=(*_FIGURES, "wants"),
            secret_figures=_FIGURES,
            group=Group.FOES,
        ),
        Kind(
            "qmr/character",
            "characters",
            Character,
            CharacterView,
            lineage.implied_references,
            subpages=("sheet",),
            role=Role.PLAYED,
            descriptive_fields=("player", "virtue", "vice"),
            aliases=("PC", "stat block"),
            rests_on=rests_on,
            later=careers.later_sheets,
            group=Group.PLAYERS,
        ),
        Kind(
            "qmr/person",
            "people",
            Person,
            PersonView,
            held.implied_references,
            role=Role.ALLY,
            aliases=("NPC",),
            also_written=("npc",),
            stands_in_for="creature",
            annotation_adds=(*_FIGURES, "wants"),
            secret_figures=_FIGURES,
            has_web=True,
        ),
        Kind(
            "qmr/party",
            "parties",
            Party,
            PartyView,
            held.prop_references,
            role=Role.PLAYED,
            group=Group.PLAYERS,
        ),
        Kind(
            "qmr/session",
            "sessions",
            Session,
            SessionView,
            story.implied_references,
            brings_about=careers.brought_about,
            borrows_names=True,
            group=Group.PLAYERS,
        ),
        Kind(
            "qmr/race",
            "races",
            Race,
            RaceView,
            advice=lineage.halfbreed_advice,
            judges_sheets=True,
            role=Role.HELD,
            aliases=("racial", "species", "ancestry"),
            group=Group.PLAYERS,
        ),
        Kind(
            "qmr/god",
            "gods",
            God,
            GodView,
            stub="estate: Wild  # or Hearth, College, Sanctum",
            aliases=("goddess", "deity", "pantheon"),
            has_web=True,
        ),
        Kind(
            "qmr/organisation",
            "organisations",
            Organisation,
            OrganisationView,
            judges_sheets=True,
            descriptive_fields=("suggests",),
            aliases=("faction", "group"),
            has_web=True,
        ),
        Kind(
            "qmr/spell",
            "spells",
            Spell,
            SpellView,
            judges_sheets=True,
            role=Role.RULED_IN_WORDS,
            group=Group.RULES,
        ),
        Kind(
            "qmr/quality",
            "qualities",
            CataloguedQuality,
            QualityView,
            judges_sheets=True,
            role=Role.RULED_IN_WORDS,
            aliases=("skill", "trait"),
            group=Group.RULES,
        ),
        Kind(
            "qmr/prop",
            "props",
            Prop,
            PropView,
            role=Role.RULED_IN_WORDS,
            aliases=("item", "treasure"),
            group=Group.RULES,
        ),
        Kind(
            "qmr/hazard",
            "hazards",
            Hazard,
            HazardView,
            aliases=("trap",),
            group=Group.FOES,
            is_for_gm=True,
        ),
        Kind(
            "qmr/encounter",
            "encounters",
            Encounter,
            EncounterView,
            foe_references,
            group=Group.FOES,
            is_for_gm=True,
        ),
        Kind(
            "qmr/adventure",
            "adventures",
            Adventure,
            AdventureView,
            aliases=("module", "scenario", "dungeon"),
            has_web=True,
            group=Group.FOES,
            is_for_gm=True,
        ),
        *kinds.KINDS,
    ),
    checks=CHECKS + kinds.CHECKS,
    notation_codes=(QUALITY_NOTATION, INVALID_DATE, UNSIGNED_CHANGE, *kinds.NOTATION_CODES),
    requires=("core",),
    pack_schema="qmr/pack",
    pack_type=QuestersPack,
    is_named=names.is_named,
    charts=CHARTS,
    cheat_sheets=CHEAT_SHEETS,
    tools=(
        Tool(
            "fight",
            "Fight",
            "Initiative, damage tracks and recovery.",
            line_ups,
            aliases=("Fight tracker",),
            keywords=(
                "combat tracker",
                "initiative tracker",
                "run an encounter",
                "track hit points",
            ),
            is_for_gm=True,
        ),
        Tool(
            "dice",
            "Dice",
            "Stack ranks, see the chance, and roll.",
            keywords=("dice roller", "roll online", "calculator"),
        ),
        Tool(
            "heavens",
            "Roll of the Heavens",
            "Who has Favour with whom.",
            keywords=("Favour tracker",),
            is_for_gm=True,
        ),
        Tool(
            "allies",
            "Allies and enemies",
            "People, gods and organisations, drawn.",
            whole_web,
            keywords=("relationships", "rivals", "faction diagram"),
            group=Group.WORLD,
        ),
        Tool(
            "cards",
            "Creature cards",
            "Choose creatures, and print them to cut out.",
            keywords=("monster cards", "printable", "deck"),
            is_for_gm=True,
        ),
        Tool(
            "blank-sheet",
            "Blank sheet",
            "A character sheet to print and fill in.",
            blank_roll,
            keywords=("printable", "empty character sheet", "PDF", "paper"),
            group=Group.PLAYERS,
        ),
        Tool(
            "new-character",
            "New character",
            "With the ledger kept as you go.",
            aliases=("Builder",),
            keywords=("character generator", "character creator", "make a PC"),
            group=Group.PLAYERS,
        ),
        Tool(
            "new-creature",
            "New creature",
            "A stat block, with no YAML.",
            keywords=("monster builder", "make a monster", "custom", "homebrew"),
            leads_to="workshop/?new=creature",
        ),
        Tool(
            "new-god",
            "New god",
            "There is always room for one more.",
            keywords=("make a god", "custom", "homebrew"),
            leads_to="workshop/?new=god",
        ),
        Tool(
            "new-race",
            "New race",
            "A people to play.",
            keywords=("make a race", "custom", "homebrew"),
            leads_to="workshop/?new=race",
        ),
    ),
    scripts={
        "table": "games/qmr/tools/rolled-foes",
        "situation": "games/qmr/tools/plot-steps",
        "names": "games/qmr/tools/new-people",
    },
    data={
        "figures.json": figures,
        "catalogue.json": catalogue_data,
        "creatures.json": creatures_data,
        "name-lists.json": name_lists,
        "players.json": players_data,
        "forecasts.json": forecasts_data,
        "heavens.json": heavens,
        "campaign.json": campaign_data,
    },
    home=latest,
    played=lambda library: played(library) | plots.played(library),
)
