"""Names with markup in them, where the scripts show them."""

import pytest
import yaml
from playwright.sync_api import expect

from tests.browser.games.qmr.fight_steps import (
    fight_with,
    log,
    lose_rank,
    roll,
    take,
    toast,
    tray,
    undo,
)
from tests.browser.steps import RESULTS, member, opened, pick, pin, press, search, until_ready
from tests.helpers import PACK, Folder, sheet

MARKUP = "\"'></title></script><img src=x onerror=window.ran=1> @@BODY@@ $& $' {{7+7}}"
EEL, SUMP, NET = (f"{name} {MARKUP}" for name in ("Zeel", "Sump", "Net"))
TAG = "<img src=x onerror=window.ran=1>"
HERO = f"Marl {TAG}"
ENTRIES = [
    {
        "kind": "creature",
        "name": EEL,
        "id": "eel",
        "summary": f"Slithy {MARKUP}",
        "strengths": [f"Good Teeth {MARKUP}"],
        "moves": [{"name": f"Bite {MARKUP}", "use": "attack", "qualities": [f"Teeth {MARKUP}"]}],
    },
    {"kind": "map", "name": "Fen", "columns": 2, "rows": 2},
    {"kind": "place", "name": SUMP, "summary": MARKUP, "map": "Fen", "hexes": ["0101"]},
    {
        "kind": "table",
        "name": NET,
        "id": "net",
        "dice": "1d2",
        "rows": [{"roll": "1-2", "result": f"Boot {MARKUP}"}],
    },
]


@pytest.fixture(scope="module")
def marked_site(tmp_path_factory):
    project = Folder(tmp_path_factory.mktemp("marked"))
    project.add("pack.yml", PACK)
    project.add("marked.yml", yaml.safe_dump_all(ENTRIES))
    project.add(
        "hero.yml", sheet("Master Strong", "Good Agile", f"Good Teeth {TAG}", name=HERO, id="marl")
    )
    return project.build()


@pytest.fixture
def marked(serve, marked_site):
    return serve(marked_site)


def assert_shown(part, text):
    expect(part).to_contain_text(text)
    expect(part.page.locator("img[src=x]")).to_have_count(0)
    assert part.page.evaluate("window.ran") is None


def test_search_results_and_pins(marked):
    marked.goto("./")
    for query in "zeel", "slithy", EEL:
        assert search(marked, query)[0] == EEL
        assert_shown(marked.locator(RESULTS).first, EEL)
    marked.locator(RESULTS).first.tap()
    pin(marked)
    marked.goto("./")
    assert_shown(marked.locator("[data-feature='pages/home'] b").first, EEL)


def test_the_fight_tracker(marked):
    marked.goto("tools/fight/")
    pick(marked, "Add a creature or character", EEL)
    assert_shown(opened(marked, EEL), f"Bite {MARKUP}")
    marked.reload()
    assert_shown(member(marked, EEL), EEL)


def test_a_blow_in_the_tray_the_log_and_undo(marked):
    fight_with(marked, "Tibbir", EEL)
    press(opened(marked, "Tibbir"), "Quarterstaff", exact=False)
    assert_shown(tray(marked), f"against {EEL}")
    roll(marked, 3, 3, 1, 1)
    assert_shown(tray(marked), f"Beats {EEL}'s")
    press(marked, f"Choose for {EEL}")
    assert_shown(marked.get_by_role("dialog"), f"Teeth {MARKUP}")
    press(marked.get_by_role("dialog"), "Close")
    take(marked, EEL)
    assert_shown(log(marked), f"{EEL} takes")
    assert_shown(undo(marked), f"the hit on {EEL}")
    undo(marked).tap()
    assert_shown(toast(marked), f"Undone: the hit on {EEL}")


def test_a_hook_and_a_prop(marked):
    fight_with(marked, HERO)
    lose_rank(marked, HERO, f"Teeth {TAG}")
    assert_shown(member(marked, HERO), f"Story Hook: Teeth {TAG}")
    press(marked, f"More for {HERO}")
    press(marked, "Gain a Prop")
    marked.get_by_label("Name", exact=True).fill(f"Rod {TAG}")
    press(marked, "Gain it")
    for part in toast(marked), member(marked, HERO), log(marked):
        assert_shown(part, f"Rod {TAG}")


def test_a_god_and_a_follower(marked):
    marked.goto("tools/heavens/")
    marked.get_by_label("Or a character's name alone").fill(f"Odo {TAG}")
    press(marked, "Add by name")
    press(marked, f"Odo {TAG}")
    press(marked, "Invent a god")
    marked.get_by_label("Name", exact=True).fill(f"Darn {TAG}")
    marked.get_by_label("God of").fill(MARKUP)
    press(marked, "Add to the Roll")
    god = member(marked, f"Darn {TAG}")
    assert_shown(toast(marked), f"Darn {TAG}")
    assert_shown(god, MARKUP)
    press(god, "Raise Favour", exact=False)
    press(god, "Blessing")
    press(marked, "Something else", exact=False)
    assert_shown(toast(marked), f"Odo {TAG} calls Darn {TAG}'s Blessing")


def test_a_roll_on_a_table(marked):
    marked.goto("tuesday/tables/net/")
    press(marked, "Roll 1d2")
    assert_shown(marked.locator("[data-table] [role=status]"), f"Boot {MARKUP}")


def test_a_hex_on_a_map(marked):
    marked.goto("tuesday/maps/fen/", wait_until="networkidle")
    marked.locator("[data-hex='0101']").tap(force=True)
    assert_shown(marked.locator(".qmr-map__there"), SUMP)


def test_a_page_put_together_offline(marked, host):
    marked.goto("./")
    until_ready(marked)
    host.go_offline()
    marked.context.set_offline(True)
    marked.goto("tuesday/creatures/eel/")
    assert marked.title().startswith(EEL)
    assert_shown(marked.locator("h1"), EEL)
    assert_shown(marked.locator("main"), f"Teeth {MARKUP}")
