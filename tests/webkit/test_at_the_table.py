"""A short evening in Safari's engine. `tests/browser/` has the details, in Chromium."""

RESULTS = "[data-search-results] a b"
TRAY = ".qmr-tray"


def search_for_the_goblin(page):
    page.type("Search", "Goblin")
    page.until(lambda: page.texts(RESULTS)[:1] == ["Goblin"], "the Goblin to come first")
    page.press("Goblin", RESULTS)
    page.expect("h1", "Goblin")


def choose(page, button, name):
    page.press(button)
    page.type("Search", name)
    page.press(name, ".qmr-list b")


def test_search_and_the_menu(page):
    page.goto("")
    search_for_the_goblin(page)
    page.goto("about/")
    page.press("Menu")
    page.press("Close")
    page.until(lambda: not page.texts("dialog"), "the menu to close")
    page.press("Menu")
    page.press("Creatures", "a")
    page.expect("h1", "Creatures")


def test_a_roll(page):
    page.goto("core/creatures/goblin/")
    page.press("Stack Good Small")
    page.expect(TRAY, "2d6+2")
    page.load_dice(6, 5)
    page.press("Roll", f"{TRAY} button")
    page.expect(f"{TRAY} .qmr-tray__outcome > strong", "13")


def test_a_copy_whose_code_comes_after_the_tap(page):
    page.goto("core/creatures/goblin/")
    # Or else that news may take the place of the next toast.
    page.expect("footer", "Ready to use offline")
    page.press("Copy")
    page.expect(".qmr-toast", "Copied.")


def test_a_fight(page):
    page.goto("core/creatures/goblin/")
    # Or else that news may take the place of the next toast.
    page.expect("footer", "Ready to use offline")
    for path in "core/creatures/goblin/", "core/characters/jefferson-the-barbarian/":
        page.goto(path)
        page.press("Add to fight")
        page.expect(".qmr-toast", "joins")
    page.goto("tools/fight/")
    page.press("Start")
    tracks = page.texts(".qmr-member__head strong")
    page.load_dice(6, 6, 1, 1)
    page.press("Roll", f"{TRAY} button")
    page.press("", ".qmr-tray__due button")
    page.until(lambda: page.texts(".qmr-member__head strong") != tracks, "the damage")
    page.press("Undo")
    page.until(lambda: page.texts(".qmr-member__head strong") == tracks, "the damage to be undone")
    page.press("Next")
    page.press("End scene")
    page.press("Momentary danger")
    page.until(lambda: len(page.texts(".qmr-member")) == 1, "the Goblin to leave")


def test_the_builder(page):
    page.goto("tools/new-character/")
    page.type("Name", "Marl Tussock")
    choose(page, "Choose a personality Quality", "Jolly")
    choose(page, "Choose your Homeland", "Kadink")
    choose(page, "Choose your Organisation", "Draymar")
    choose(page, "Add a Weakness", "Vain")
    for strength in "Strong", "Fencing", "Stealth", "Toughness", "Agile":
        choose(page, "Add a Strength", strength)
    page.expect(".qmr-tally", "5 of 5 ranks")
    page.press("Send to the GM")
    page.expect(".qmr-link", "#sent=")
    link = page.texts(".qmr-link")[0]
    page.goto("about/")
    page.goto(link.removeprefix(page.top))
    page.expect("main", "Marl Tussock")


def test_offline_after_one_visit(page, host):
    page.goto("about/")
    page.expect("footer", "Ready to use offline")
    host.go_offline()
    page.goto("")
    search_for_the_goblin(page)
    page.press("Stack Good Small")
    page.expect(TRAY, "2d6+2")


def test_a_pin_keeps_its_size_and_leads_to_a_picture_that_fills_the_screen(page):
    def pin_width():
        return page.driver.execute_script(
            "return document.querySelector('.qmr-marker circle').getBoundingClientRect().width"
        )

    page.goto("core/maps/plan-of-the-shrine/?pin=7")
    for _ in range(3):
        page.press("Zoom in")
        assert 27 < pin_width() < 31
    page.press("The final chamber", "[role=status] b")
    page.press("", "#scene-9 img[role=button]")
    page.expect("dialog", "×")
