"""What players, homebrewers and GMs do every week is not refused, and raises no false alarm."""

import pytest

from tests.helpers import FIVE, PNG, sheet
from tests.review.campaign import append, delete, edit, everywhere, merge, move, write
from tests.systems.qmr.campaign.campaign import session

FORD, WEIR = "sessions/the-ford.yml", "sessions/the-weir.yml"
LOT, GUILD = "the-lot.yml", "lamplighters.yml"

# None of these changes what any character can do.
QUIET = {
    "a typo in a character's story": [edit("marl.yml", "favor.", "favour.")],
    "a typo in a god": [edit("mirelda.yml", "wiers", "weirs")],
    "a typo in an organisation": [edit(GUILD, "cuaseway", "causeway")],
    "a typo in a race": [edit("molefolk.yml", "undergound", "underground")],
    "a typo in a Quality that nobody has": [edit("whittling.yml", "wod", "wood")],
    "a typo in a session's story": [edit(FORD, "payed", "paid")],
    "a typo in a session's date": [edit(FORD, "01-05", "01-06")],
    "a typo in a ruling's reason": [edit("pack.yml", "cirkus", "circus")],
    "loot that nobody has, reworded": [edit("crown.yml", "Nobody has found it", "Still lost")],
    "a party's dog, described": [edit("rex.yml", "A dog.", "A very good dog.")],
    "a new player": [edit("marl.yml", "Sam", "Samira")],
    "a move called something else": [edit("marl.yml", "Skewer", "Impale")],
    "a pack's credits": [edit("pack.yml", "[Ada]", "[Ada, Sam]\ndescription: Our game.")],
    "files moved into folders": [move("marl.yml", "pcs/marl.yml"), move(FORD, "1.yml")],
    "files merged": [merge("brunna.yml", "marl.yml"), merge(WEIR, FORD)],
    "a pack's folder renamed": [move("/content/tuesday", "/content/friday")],
    "loot split into a pack of its own": [
        write("/content/loot/pack.yml", "kind: pack\nname: Loot\nhouse_rules: {max_level: 4}"),
        move("crown.yml", "/content/loot/crown.yml"),
    ],
    "a party's members reordered": [
        edit(LOT, "Marl Tussock, Brunna, Rex", "Rex, Brunna, Marl Tussock")
    ],
    "a creature's Strengths reordered": [
        edit("rex.yml", "Good Teeth, Good Juggling", "Good Juggling, Good Teeth")
    ],
    "requirements reordered": [
        edit(GUILD, "Climbing}, {quality: Strong", "Strong}, {quality: Climbing")
    ],
    "a session's changes reordered": [
        edit(FORD, "  - {who: The Lot, gains: [Good Eel Spear]}\n", ""),
        edit(FORD, "changes:\n", "changes:\n  - {who: The Lot, gains: [Good Eel Spear]}\n"),
    ],
    "an alias for a character": [append("marl.yml", "aliases: [Marl]")],
    "an alias for a Quality": [append("juggling.yml", "aliases: [Jugglery]")],
    "an alias for an organisation, used at once": [
        append(GUILD, "aliases: [Lampmen]"),
        edit(FORD, "Lamplighters", "Lampmen"),
    ],
    "comments and Windows line ends": [everywhere("\n", "  # checked\r\n")],
    "ranks written with their numbers": [
        edit("marl.yml", "Master Strong", "Master [+6] Strong"),
        edit(FORD, "[Good Lantern]", '["Good [+2] Lantern"]'),
    ],
    "a date in words": [edit(FORD, "2027-01-05", "5 January 2027")],
    "letter case in a sheet": [edit("marl.yml", "Goose Charming", "goose charming")],
    "letter case in references": [
        edit(FORD, "Mirelda", "mirelda"),
        edit(FORD, "Juggling", "juggling"),
        edit(LOT, "Good Lantern", "Good lantern"),
    ],
    "a portrait": [write("marl.png", PNG), append("marl.yml", "picture: marl.png")],
    "a picture of a held Prop": [write("it.png", PNG), append("lantern.yml", "picture: it.png")],
    "a picture for one of the book's Qualities": [
        write("it.png", PNG),
        write("it.yml", "kind: quality\nannotates: Climbing\npicture: it.png"),
    ],
    "lore for one of the book's organisations": [
        write("it.yml", "kind: organisation\nannotates: Draymar's Dregs\ndescription: We owe them.")
    ],
    "a note": [write("/pages/Rumours.md", "They say that [[Rex]] can talk.")],
    "a draft": [write("/pages/Later.md", "---\ndraft: true\n---\nNot yet.")],
    "a handout": [
        write("/pages/letter.pdf", b"%PDF-"),
        append("/pages/Diary.md", "[[letter.pdf]]"),
    ],
    "Obsidian's own files": [
        write("/pages/.obsidian/workspace.json", "{}"),
        write("/pages/Board.canvas", "{}"),
    ],
    "an organisation's base deleted, and a member described": [
        delete("wick-hall.yml"),
        edit(GUILD, "base: Wick Hall\n", ""),
        append("marl.yml", "summary: Homeless."),
    ],
    "a note deleted": [delete("/pages/Diary.md")],
    "a new monster": [write("eel.yml", "kind: creature\nname: Eel\nstrengths: [Master Teeth]")],
    "a new character": [
        write("odo.yml", sheet(*FIVE, name="Odo")),
        edit(LOT, "Rex]", "Rex, Odo]"),
    ],
}

# These do, and the top has one line for each, which starts so.
TOLD = {
    "a session": (
        [
            write(
                "3.yml",
                session("who: Brunna, hooks: [A debt]", name="Three", date="2027-01-19"),
            )
        ],
        ["Brunna: hooks A debt added", "Three is new"],
    ),
    "a level-up": (
        [append(WEIR, "  - {who: Marl Tussock, level_up: {level: 3, gained: [Agile, Riding]}}")],
        ["Marl Tussock: level 2 → 3", "The Weir: now: Marl Tussock reaches level 3"],
    ),
    "a character retired": (
        [append("marl.yml", "status: retired")],
        ["Marl Tussock: status active → retired"],
    ),
    "a race and a character of it": (
        [
            write(
                "otters.yml", "kind: race\nname: Otterkin\nstrengths: [Diving]\nweaknesses: [Damp]"
            ),
            write(
                "odo.yml",
                sheet(
                    *FIVE, name="Odo", race="Otterkin", weaknesses=["Poor Otterkin", "Poor Vain"]
                ).replace("Jolly", "Otterkin"),
            ),
        ],
        ["The race Otterkin has"],
    ),
}

RENAMES = {
    "god": ("mirelda.yml", "Mirelda", "Ysolde"),
    "organisation": (GUILD, "Lamplighters", "Torchbearers"),
    "quality": ("juggling.yml", "Juggling", "Ballwork"),
    "race": ("molefolk.yml", "Molefolk", "Delvers"),
    "character": ("brunna.yml", "Brunna", "Hilde"),
    "creature": ("rex.yml", "Rex", "Fang"),
    "party": (LOT, "The Lot", "The Ferrymen"),
    "session": (FORD, "The Ford", "The Toll"),
    "prop": ("lantern.yml", "Lantern", "Storm Lamp"),
    "place": ("sump-end.yml", "Sump End", "Far Sump"),
}


def renaming(kind, *, former_ids):
    """Renames an entry, its file and every reference to it."""
    file, old, new = RENAMES[kind]
    kept = [append(file, f"former_ids: [{old}]")] if former_ids else []
    return [everywhere(old, new), *kept, move(file, f"renamed/{kind}.yml")]


def refusals(report):
    return [it["message"] for it in report["diagnostics"] if it["severity"] == "error"]


@pytest.mark.parametrize("name", QUIET)
def test_it_raises_no_alarm(reviewed, name):
    report = reviewed(QUIET[name])
    assert (refusals(report), report["review"]["loopholes"]) == ([], [])


@pytest.mark.parametrize("name", TOLD)
def test_the_top_has_what_it_grants_and_no_more(reviewed, name):
    steps, starts = TOLD[name]
    report = reviewed(steps)
    top = sorted(report["review"]["loopholes"])
    assert refusals(report) == []
    assert [line[: len(start)] for line, start in zip(top, starts, strict=True)] == starts


@pytest.mark.parametrize("former_ids", [False, True])
@pytest.mark.parametrize("kinds", [*([it] for it in RENAMES), list(RENAMES)], ids="+".join)
def test_a_rename_is_a_rename(reviewed, kinds, former_ids):
    report = reviewed([step for it in kinds for step in renaming(it, former_ids=former_ids)])
    found = report["review"]
    assert (refusals(report), found["loopholes"]) == ([], [])
    assert (found["added"], found["removed"]) == ([], [])
    assert [it for it in report["diagnostics"] if it["new"]] == []
    assert {it["kind"]: (it["from"], it["to"]) for it in found["renamed"]} == {
        kind: RENAMES[kind][1:] for kind in kinds
    }
    assert [it["changes"] for it in found["changed"] if len(it["changes"]) > 1] == []
    assert len(found["changed"]) == len(kinds)


@pytest.mark.parametrize("kind", ["god", "organisation", "quality", "character", "party", "prop"])
def test_a_rename_that_leaves_the_references_to_a_former_id(reviewed, campaign, kind):
    file, old, new = RENAMES[kind]
    report = reviewed([edit(file, f"name: {old}", f"name: {new}\nformer_ids: [{old}]")])
    assert (refusals(report), report["review"]["loopholes"]) == ([], [])
    text = campaign.qmr("check", "--since", "main").stdout
    assert text.startswith(f"── Renamed\n• The {kind} {old} is now {new}\n")
