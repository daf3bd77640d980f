"""What a GM does in the tracker and the tray."""

import re

from playwright.sync_api import expect

from tests.browser.steps import load_dice, member, opened, pick, press

SMALL_PHONE = {"width": 320, "height": 568}


def tray(page):
    return page.get_by_role("region", name="Dice")


def toast(page):
    return page.locator(".qmr-toast")


def log(page):
    return page.get_by_role("list", name="Log")


def undo(page):
    return page.get_by_role("button", name=re.compile("^Undo"))


def health(page, name):
    return member(page, name).locator(".qmr-member__head strong")


def fighters(page):
    return page.locator(".qmr-member__head b")


def fight_with(page, *names):
    page.goto("tools/fight/")
    for name in names:
        count = fighters(page).count()
        pick(page, "Add a creature or character", name)
        expect(fighters(page)).not_to_have_count(count)


def run_encounter(page, address):
    page.goto(f"{address}/")
    press(page, "Run this fight")
    expect(undo(page)).to_be_visible()


def use_move(page, name, move):
    opened(page, name).get_by_role("button", name=re.compile(rf"^{move} \dd6")).tap()


def target(page, name):
    chips = page.get_by_role("group", name="Target").get_by_role("button")
    return chips.filter(has_text=re.compile(rf"^{name} \D"))


def roll(page, *faces):
    """The roller's dice come first, then each opponent's, then a fatigue check's."""
    load_dice(page, *faces)
    press(tray(page), "Roll")


def blow(page, name):
    return tray(page).get_by_role("button", name=f"{name} takes")


def take(page, name):
    blow(page, name).tap()


def hit(page, name, ranks):
    """Opens the dialog of a hit by hand, and gives it."""
    press(page, f"Hit {name}")
    for _ in range(ranks - 1):
        press(page, "Raise Ranks")
    return page.get_by_role("dialog")


def lose_rank(page, name, quality, sort="Damage"):
    press(opened(page, name), f"Ranks of {quality}")
    press(page, f"A {sort} Rank")
