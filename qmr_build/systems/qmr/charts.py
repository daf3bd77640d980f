"""The book's tables and the cheat sheets, made from the figures that the checks use."""

from qmr_build.diagnostics.wording import count
from qmr_build.dice import Dice, odds, percent
from qmr_build.model import Chart, CheatSheet
from qmr_build.systems.qmr.notation.ranks import DIFFICULTIES, RANKS, Rank
from qmr_build.systems.qmr.notation.written import QualityType
from qmr_build.systems.qmr.play.rolls import SHIFT, SIDES, is_simple
from qmr_build.systems.qmr.sheets import ledger
from qmr_build.systems.qmr.sheets.ledger import RANKS_PER_LEVEL, STARTING_RANKS, Price
from qmr_build.systems.qmr.sheets.lineage import LUCKLESS_FORTUNE, MAX_FAVOUR, MAX_FORTUNE

_AS_QUALITY = ("Inept", "Ordinary", "Professional", "Renowned", "A genius")
_AS_DIFFICULTY = ("Trivial", "Plain", "Complex", "Intricate", "Extreme")

MASTER_CHART = Chart(
    "Master Chart",
    "pages 6, 24",
    ("Rank", "Mod", "Target", "Person", "Task"),
    (
        *(
            (rank, rank.signed, str(rank.target), quality, difficulty)
            for rank, quality, difficulty in zip(RANKS, _AS_QUALITY, _AS_DIFFICULTY, strict=True)
        ),
        *((name, "", str(n), "", "") for name, n in DIFFICULTIES.items() if name not in RANKS),
    ),
    "Roll 2d6 plus modifiers, and match the target. A rank above the task's needs no roll.",
)


def _by_rank(*rows: str) -> tuple[tuple[str, ...], ...]:
    """Makes a chart's row for each rank, from text that has ` | ` between its cells."""
    return tuple((rank.printed, *row.split(" | ")) for rank, row in zip(RANKS, rows, strict=True))


MAGIC_EFFECTS = Chart(
    "Magic Effects",
    "page 30",
    ("Rank", "Time", "Range", "Area", "Subjects", "Weight", "Force", "Energy"),
    _by_rank(
        "One action or 5 min | Touch, 12 in | Closet, 1 sq yd | 1 "
        "| One-handed weapon | Punch | Candle",
        "One Turn or 30 min | Near, 10 yd | Room, 25 sq yd | 10 "
        "| Heavy person, 250 lb | Body check | Campfire",
        "One scene or 1 hr | In sight | Football field | 100 "
        "| Horse or rowing boat | Stout club | Bonfire",
        "Two scenes or 6 hr | A few miles | 1 sq mile | 1,000 "
        "| Laden wagon | Falling piano | Forest fire",
        "Four scenes or 24 hr | Hundreds of miles | City and outskirts | City or country "
        "| Ship | Cannonball | Volcano",
    ),
    "The rank cast caps every column that matters to the effect. Ignore the rest.",
)

SIZE = Chart(
    "Size",
    "page 52",
    ("Size", "Humanoid", "Such as"),
    (
        ("Master Small", "An inch", "Insect"),
        ("Expert Small", "A few inches", "Sparrow, mouse"),
        ("Good Small", "2–3 ft", "Cat, dog"),
        ("Average", "Human", "Human"),
        ("Good Large", "10 ft", "Bear, horse"),
        ("Expert Large", "30 ft", "Elephant, rhino"),
        ("Master Large", "100 ft", "Whale"),
    ),
    "Large helps in close combat, and hinders against missiles from smaller foes. "
    "Small helps against missiles, and hinders against blows from larger foes.",
)

WEALTH = Chart(
    "Wealth",
    "page 29",
    ("Rank", "Who has it"),
    _by_rank(
        "Beggars and slaves",
        "Farmers, artisans and traders",
        "Minor nobles; crafters and traders who do well",
        "Most nobles; thriving merchants",
        "Kings; the heads of great houses",
    ),
    "A thing's value is the rank at which buying it would hurt, but could be done.",
)

SPENDING_FORTUNE = Chart(
    "Spending Fortune",
    "page 27",
    ("One point", "Buys"),
    (
        ("Fate Smiles", "A second roll, on 1d6+6. Keep the better."),
        ("Extra Effort", "An upshift, declared before the roll."),
        ("Pull Yourself Together", "1d6 Failure or 1 Damage back, for an action or reaction."),
        ("That's Odd", "A believable coincidence, or a small fact."),
    ),
    f"Start with 1. Hold {MAX_FORTUNE} at most, or {LUCKLESS_FORTUNE} if Luckless.",
)

GAINING_FORTUNE = Chart(
    "Gaining Fortune",
    "page 27",
    ("One point", "For"),
    (
        ("Did It My Way", "Acting on a Virtue or Vice when it matters."),
        ("Flawless Victory", "Bringing off something hard."),
        ("Fickle Finger of Fate", "Suffering for the sake of the plot."),
        ("GM Discretion", "Wit, cunning or pizza."),
    ),
    "Each about once or twice a scene.",
)


def _costs(label: str, price: Price) -> tuple[str, ...]:
    cells = ("–" if r.step < price.first.step else str(price.cost(r) or "free") for r in RANKS[1:])
    return label, *cells, price.highest(price.cap)


COSTS = Chart(
    "What Qualities cost",
    "pages 9, 12, 26",
    ("Quality", "Av", "Gd", "Ex", "Ma", "Starts at most"),
    (
        _costs("Innate, personality", ledger.PRICES[QualityType.INNATE]),
        _costs("Learned, gear, enhancement", ledger.PRICES[QualityType.LEARNED]),
        _costs("Power, or gear that holds one", ledger.POWER),
        _costs("First Homeland and Organisation; racial Strength", ledger.RACIAL),
        _costs("A human's personality Quality", ledger.FREE_PERSONALITY),
    ),
    f"{count(STARTING_RANKS, 'rank')} at level 1, then {RANKS_PER_LEVEL} a level, never both "
    "to one Quality.",
)


def retribution(favour: int) -> Rank | None:
    """The rank of an offended god's miracle. Odd Favour rounds toward zero."""
    steps = -favour // SHIFT
    return RANKS[min(Rank.AVERAGE.step + steps, Rank.MASTER.step)] if steps > 0 else None


def _favours(rank: Rank) -> str:
    favours = [favour for favour in range(0, -MAX_FAVOUR - 1, -1) if retribution(favour) is rank]
    return f"{favours[0]} to {favours[-1]}"


RETRIBUTION = Chart(
    "Retribution",
    "page 32",
    ("Favour", "Miracle"),
    tuple((_favours(rank), rank.printed) for rank in RANKS[Rank.GOOD.step :]),
    "Once a scene at most, where the god is paying attention. Each lifts Favour by 1.",
)

_ROLLS = [Dice(2, SIDES, modifier) for modifier in range(-2, 12, 2)] + [Dice(3, SIDES, 6)]


def _against_task(dice: Dice, target: int) -> str:
    return percent(odds(dice, Dice(0, 1, target)).win) + "*" * is_simple(dice, target)


TASK_ODDS = Chart(
    "Against a difficulty",
    "page 10",
    ("Roll", *(str(rank.target) for rank in RANKS)),
    tuple((str(dice), *(_against_task(dice, rank.target) for rank in RANKS)) for dice in _ROLLS),
    "The chance of matching each target number. * As a simple task, it needs no roll.",
)


def _against_foe(lead: int) -> tuple[str, ...]:
    return f"{lead:+}" if lead else "Level", *map(
        percent, odds(Dice(2, SIDES, lead), Dice(2, SIDES))
    )


CONFLICT_ODDS = Chart(
    "Against an opponent",
    "pages 19–20",
    ("Ahead by", "Hit", "Tie", "Miss"),
    tuple(map(_against_foe, range(-8, 10, 2))),
    "Your modifier less theirs, when each rolls two dice. A tie costs both a Failure Rank.",
)

CHARTS = {
    "task-odds": TASK_ODDS,
    "conflict-odds": CONFLICT_ODDS,
    "master-chart": MASTER_CHART,
    "magic-effects": MAGIC_EFFECTS,
    "size": SIZE,
    "wealth": WEALTH,
    "spending-fortune": SPENDING_FORTUNE,
    "gaining-fortune": GAINING_FORTUNE,
    "costs": COSTS,
    "retribution": RETRIBUTION,
}

CHEAT_SHEETS = (
    CheatSheet(
        "gm-screen",
        "GM screen",
        "The Master Chart, Magic Effects, Fortune, Size and Wealth.",
        (MASTER_CHART, SPENDING_FORTUNE, GAINING_FORTUNE, WEALTH, SIZE, MAGIC_EFFECTS),
        ("Conflict", "Damage"),
        keywords=("DM screen", "quick reference", "rules summary", "all the tables"),
    ),
    CheatSheet(
        "conflict",
        "Conflict",
        "From initiative to recovery, a line each.",
        topics=("Conflict", "Damage"),
        keywords=("combat summary", "combat reference", "fight flowchart"),
    ),
    CheatSheet(
        "character-creation",
        "Character creation",
        "What ranks cost, how high they start, and levelling up.",
        (COSTS,),
        ("Characters",),
        keywords=("chargen summary", "checklist", "quick reference"),
    ),
    CheatSheet(
        "magic",
        "Magic and Favour",
        "Casting, fatigue, blessings and what the gods do about you.",
        (MAGIC_EFFECTS, RETRIBUTION),
        ("Magic", "Favour"),
        keywords=("spellcasting summary", "magic reference"),
    ),
    CheatSheet(
        "odds",
        "Odds",
        "The exact chance of any usual roll.",
        (TASK_ODDS, CONFLICT_ODDS),
        keywords=("probability", "chance of success", "percentage", "likely", "2d6"),
    ),
)
