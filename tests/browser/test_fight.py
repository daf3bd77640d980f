from playwright.sync_api import expect

from tests.browser.checks import faults_on
from tests.browser.steps import RESULTS, downloaded, load_dice, member, opened, pick, press


def fight_with(page, *names):
    page.goto("tools/fight/")
    for name in names:
        pick(page, "Add a creature or character", name)
        expect(member(page, name)).to_be_visible()


def test_three_goblins_in_five_taps(page):
    page.goto("./?q=goblin")
    page.locator(RESULTS).first.tap()
    for _ in range(3):
        press(page, "Add to fight")
    expect(page.locator(".qmr-toast")).to_contain_text("Goblin 3 joins")
    page.get_by_role("link", name="Fight", exact=True).tap()
    expect(page.locator(".qmr-member__head strong")).to_have_text(["10/10"] * 3)


def test_a_party_in_one_tap_with_its_companions_and_only_once(page):
    page.goto("tools/fight/")
    press(page, "Add The Odd Lot")
    expect(page.locator(".qmr-member").filter(has_text="Party · with")).not_to_have_count(0)
    seated = page.locator(".qmr-member").count()
    press(page, "Add The Odd Lot")
    expect(page.locator(".qmr-toast")).to_contain_text("in the fight already")
    assert page.locator(".qmr-member").count() == seated > 5


def test_the_track_lowers_rolls_and_everything_can_be_undone(page):
    page.set_viewport_size({"width": 320, "height": 640})
    fight_with(page, "Goblin")
    goblin = opened(page, "Goblin")
    press(goblin, "Vicious")
    press(goblin, "Tap for Failure")
    press(goblin, "Vicious")
    expect(goblin.get_by_role("button", name="Vicious")).to_contain_text("Poor · first hitDF")
    expect(goblin).to_contain_text("Club or spear 2d6-2")
    press(goblin, "Vicious")
    expect(page.locator(".qmr-toast")).to_contain_text("Nothing zeroes out until")
    assert faults_on(page) == []
    press(page, "Hit Goblin")
    page.get_by_label("Ranks").select_option("7")
    press(page, "It finds a Weakness: +2")
    assert faults_on(page) == []
    press(page, "Take it")
    expect(goblin.locator("strong")).to_have_text("Out")
    page.reload()
    for left in "8/10", "9/10", "10/10":
        press(page, "Undo", exact=False)
        expect(goblin.locator("strong")).to_have_text(left)
    press(page, "Undo adding Goblin")
    expect(goblin).to_have_count(0)


def test_shrugging_off_ties_and_minions(page):
    fight_with(page, "Jefferson the Barbarian", "Bear")
    press(page, "Add a thug")
    jefferson = opened(page, "Jefferson the Barbarian")
    press(page, "Hit Jefferson the Barbarian")
    page.get_by_label("Ranks").select_option("9")
    page.get_by_label("Avoid it?").select_option("Shrug off with Toughness")
    press(page, "Take it")
    expect(jefferson.locator("strong")).to_have_text("14/15")
    expect(jefferson).not_to_contain_text("Story Hook")

    press(jefferson, "Fight 2d6+4")
    page.get_by_label("Against").select_option("Good Thug: Defend 9")
    load_dice(page, 2, 3)
    press(page, "Roll")
    press(page, "Good Thug falls")
    expect(member(page, "Good Thug").locator("strong")).to_have_text("Out")

    bear = page.get_by_label("Against").locator("option").first.text_content()
    assert bear == "Bear: Against blows 2d6+4"
    load_dice(page, 3, 3, 3, 3)
    press(page, "Roll")
    press(page, "A Failure Rank each")
    expect(member(page, "Bear").locator("strong")).to_have_text("10/11")
    expect(jefferson).to_contain_text("Story Hook: ")
    press(page, "End scene")
    press(page, "Momentary danger")
    expect(page.locator(".qmr-member__head strong")).to_have_text(["15/15"])


def test_initiative_passes_over_those_who_are_out(page):
    fight_with(page, "Goblin", "Giant Weasel", "Bear")
    expect(page.locator(".qmr-member__head b")).to_have_text(["Giant Weasel", "Bear", "Goblin"])
    press(page, "Hit Bear")
    page.get_by_label("Ranks").select_option("12")
    press(page, "Take it")
    press(page, "Start")
    press(member(page, "Giant Weasel"), "Flip Out")
    for turn in "Turn 1: Goblin to act", "Turn 2: Giant Weasel to act":
        press(page, "Next")
        expect(page.locator("[data-round]")).to_have_text(turn)
    expect(page.get_by_role("button", name="Flip Out")).to_have_attribute("aria-pressed", "false")


def test_fortune_favour_marks_and_props_leave_as_a_sheet(page, project):
    fight_with(page, "Killian Blackstar")
    killian = opened(page, "Killian Blackstar")
    press(killian, "Lower Fortune")
    for prop, act in ("Pouch of Coins", "Use it"), ("Fine Robes", "Use it"), ("Dagger", "Lose it"):
        press(killian, prop, exact=False)
        press(page, act)
    press(killian, "More for Killian Blackstar")
    press(page, "In the party")
    page.goto("tools/heavens/")
    for _ in range(4):
        press(page, "Lower Favour with Elal")
    press(page, "Retribution")
    expect(page.get_by_role("dialog")).to_contain_text("A harmful miracle at Expert [+4]")
    press(page, "Smite")
    for _ in range(11):
        press(page, "Raise Favour with Azanüt")
    page.get_by_label("The Mark").fill("Spare (small) Tentacle")
    press(page, "Take the Mark")
    press(page, "Blessing")
    load_dice(page, 1, 1)
    press(page, "Call on the god")
    assert faults_on(page) == []
    press(page, "Updated sheet")
    project.add(*downloaded(page))
    assert project.verdicts() == ["warning unusual-quality"]
    shown = project.show("Killian Blackstar")
    assert (shown["pack"], shown["fortune"], shown["hit_points"]) == ("tuesday", 2, 19)
    assert shown["favour"] == {"Elal": -3, "Azanüt": 9}
    assert [(prop["rank"], prop["name"]) for prop in shown["props"]] == [("Poor", "Pouch of Coins")]
