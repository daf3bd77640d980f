"""True stat blocks, and the ways in which people and PDFs write them down."""

import re
import textwrap
from itertools import zip_longest

from qmr_build.systems.qmr.notation.parts import split
from qmr_build.systems.qmr.notation.ranks import RANKS, Rank

NAMES = [
    *("Fen Cat", "Mud Wren", "Eel", "Old Mother Reed", "Wilma Oarlock", "Toll Troll", "Azanüt"),
    *("Heron of the Dykes", "Lamp Moth", "Pike", "Odo's Goat"),
]
QUALITIES = [
    *("Stealth", "Night Vision", "Spear-like Beak", "Afraid of Geese", "Chilling Touch*", "Biting"),
    *("Arcane Resistance (cold, damp)", "Strength", "Pay the Debt", "Rock and Roll", "Würm Lore"),
    *("Very Long Legs", "Swimming", "Haggling"),
]
PROSE = [
    "These prowl the dykes after dark, and sleep in whatever boat is nearest.",
    "It is good at hiding. Its one weakness: cake.",
    "A poor swimmer, known all over Lower Kadink for its temper.",
]
STRAYS = [
    *("18", "- 18 -", "Page 18", "18\nThe Fenland Companion", "The Fenland Companion\n18"),
    *("when it is hungry it will follow a boat for miles", "Posted on Tuesday by a friend."),
]
FORMS = [
    *("{rank.printed} {name}", "{rank} {name}", "{rank} ({rank.signed}) {name}"),
    *("{name}: {rank.printed}", "{name} ({rank})", "{name} {rank.printed}", "{name} - {rank}"),
    *("{name} [{rank.signed}]", "{name} ({rank} {rank.signed})"),
]
LABELS = [("Strengths", "Weaknesses"), ("QUALITIES", "WEAKNESS"), ("Fortes", "Foibles")]
NOTES = [
    *("GM notes: Zzyzx pays it.", "**DM Notes:** Zzyzx pays it,\nand Zzyzx is poor."),
    *("gm_notes: Zzyzx pays.\n\nIt hates Zzyzx.", "GM notes:\n- Zzyzx\n- Weakness: Zzyzx"),
    *("Secret motive: Zzyzx.", "True identity (GM): Zzyzx", "Secret: No one knows of Zzyzx."),
    *("GM's notes - Zzyzx pays.\nTactics: Zzyzx runs.", "#### GM notes\nZzyzx pays it."),
    *("%%Zzyzx pays.%%", "%%\nZzyzx\n\nStrengths: Good Zzyzx\n%%", "<!-- Zzyzx -->"),
    *(
        "> [!secret]- Zzyzx\n> Zzyzx pays.\n",
        "[spoiler]Zzyzx[/spoiler]",
        "(GM: Zzyzx (a rat) pays)",
    ),
]
HIDING = [
    "Secret: yes",
    "**SECRET:** True",
    "#secret",
    "#gm/plots",
    "GM only: y",
    "Tags: a, secret",
]


def planted(dice, block, marks):
    """A block's parts, with one of the marks anywhere after its name."""
    at = dice.randint(1, len(block))
    return [*block[:at], dice.choice(marks), *block[at:]]


def true_blocks(dice, count):
    """Each name's Qualities, as pairs of a rank and a name."""
    blocks = {}
    for name in dice.sample(NAMES, count):
        names, cut = dice.sample(QUALITIES, dice.randint(3, 6)), dice.randint(1, 2)
        blocks[name] = [
            *((dice.choice(RANKS[1:]), it) for it in names[cut:]),
            *((Rank.POOR, it) for it in names[:cut]),
        ]
    return blocks


def written(dice, blocks):
    """Each block as its parts, in one style: its name, perhaps some prose, and two lists."""
    form, labels = dice.choice(FORMS), dice.choice(LABELS)
    heading = dice.choice(["{}", "{}", "## {}", "**{}**", "Name: {}", "[b]{}[/b]"])
    label = dice.choice(["{}: ", "**{}:** ", "**{}**: ", "[b]{}:[/b] ", "{}:\n"])
    between = dice.choice([", ", ", ", "; ", ",\n", "\n", "\n- ", "\n* "])
    if between[-2:] in ("- ", "* "):
        label = dice.choice(["{}:", "### {}"]) + between

    def listed(words, qualities):
        lines = (form.format(rank=rank, name=name) for rank, name in qualities)
        return label.format(words) + between.join(lines)

    return [
        [
            heading.format(name),
            *dice.sample(PROSE, dice.randint(0, 1)),
            listed(labels[0], [it for it in qualities if it[0] is not Rank.POOR]),
            listed(labels[1], [it for it in qualities if it[0] is Rank.POOR]),
        ]
        for name, qualities in blocks.items()
    ]


def clean(dice, parts):
    within, between = dice.choice([("\n", "\n\n"), ("\n\n", "\n\n"), ("\n", "\n")])
    return between.join(within.join(block) for block in parts)


def wrapped(text, width):
    lines = (textwrap.fill(it, width, break_long_words=False) for it in text.split("\n"))
    return "\n".join(lines)


def messy(dice, parts, messes=("wrapped", "strays", "both", "mixed", "beside")):
    """Wrapped, with stray lines, or with its two columns run together."""
    mess, half = dice.choice(messes), len(parts) // 2
    text = clean(dice, parts)
    if mess == "mixed":
        columns = [[it for block in side for it in block] for side in (parts[:half], parts[half:])]
        turns = [at for at, column in enumerate(columns) for _ in column]
        dice.shuffle(turns)
        return "\n".join(columns[at].pop(0) for at in turns)
    if mess == "beside" and half:
        sides = (wrapped(clean(dice, it), 50).split("\n") for it in (parts[:half], parts[half:]))
        return "\n".join(f"{left:54}{right}" for left, right in zip_longest(*sides, fillvalue=""))
    lines = (text if mess == "strays" else wrapped(text, dice.randint(36, 80))).split("\n")
    if mess != "wrapped":
        lines.insert(dice.randint(0, len(lines)), dice.choice(STRAYS))
    return "\n".join(lines)


def qualities_of(entry):
    lines = (*entry.get("strengths", ()), *entry.get("weaknesses", ()))
    texts = (it["quality"] if isinstance(it, dict) else it for it in lines)
    return [(split(it).rank, re.sub(r"^\w+ (?:[\[(][-+\d]+[\])] )?", "", it)) for it in texts]
