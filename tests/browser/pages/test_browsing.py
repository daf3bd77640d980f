import io

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from benchmarks.hosting import PHONE
from tests.browser.steps import press


def shown(page):
    return page.locator("main section li:visible b").all_text_contents()


def choose(page, facet, value):
    press(page, facet)
    page.get_by_role("textbox", name=facet, exact=True).fill(value)
    page.get_by_role("group", name=facet).get_by_role("button", name=value).first.tap()


def test_the_bestiary_filters_sorts_and_keeps_it_in_the_address(page):
    page.goto("creatures/?pack=rulebook")
    page.get_by_role("button", name="Filter and sort").tap()
    choose(page, "Type", "Undead")
    page.get_by_role("combobox", name="Sort by").select_option("Highest hit points")
    assert shown(page) == ["Deadbat", "Undead Guardian", "Wizen", "Zombie"]
    press(page, "Figures")
    page.get_by_label("Hit points up to").fill("11")
    choose(page, "Place", "Kadink")
    page.wait_for_url("**max-hit-points=11**")
    before = shown(page)
    page.reload()
    expect(page.locator("main [role=status]:visible")).to_contain_text(f"{len(before)} of")
    assert shown(page) == before
    assert "Undead Guardian" in before
    assert not {"Deadbat", "Wizen"} & set(before)


@pytest.mark.parametrize(
    ("address", "has", "lacks"),
    [
        ("creatures/?arcane=yes", "Wizen", "Bear"),
        ("spells/?god=slobop", "Healing Slime of Slobop", "Pyrotechnics"),
        ("gods/?estate=the-wild", "Slobop", "Elal"),
        ("organisations/?type=martial&q=dregs", "Draymar's Dregs", "The Hidden Hand"),
    ],
)
def test_other_filters(page, address, has, lacks):
    page.goto(address)
    expect(page.locator("main [role=status]:visible")).to_contain_text(" of ")
    assert has in shown(page)
    assert lacks not in shown(page)


def test_the_goblin_needs_no_scrolling(page):
    page.goto("core/creatures/goblin/")
    stats, dock = (page.locator(name).bounding_box() for name in (".qmr-stats", ".qmr-dock"))
    assert stats["y"] + stats["height"] <= dock["y"]
    assert page.locator(".qmr-lead").bounding_box()["y"] < stats["y"]


def test_pinned_and_recent(page):
    page.goto("core/creatures/bear/")
    page.get_by_role("button", name="Pin").tap()
    expect(page.get_by_role("button", name="Pin")).to_have_attribute("aria-pressed", "true")
    page.goto("core/gods/elal/", wait_until="networkidle")
    page.goto("./")
    expect(page.locator("[data-feature='pages/home'] :is(h2, b)")).to_have_text(
        ["Pinned", "Bear", "Recent", "Elal"]
    )


def test_pages_read_without_scripts(browser, host):
    with browser.new_context(**PHONE, java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(f"{host.url}/game/core/gods/slobop/")
        expect(page.get_by_role("heading", name="Priests")).to_be_visible()
        page.get_by_role("button", name="Menu").tap()
        page.get_by_role("link", name="Creatures").tap()
        page.locator("a[href$='core/creatures/goblin/']").tap()
        expect(page.locator(".qmr-move").first).to_contain_text("2d6+2")


def printed(page, paper):
    return [sheet.extract_text() for sheet in PdfReader(io.BytesIO(page.pdf(format=paper))).pages]


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_paper(page, paper):
    for fight in "core/encounters/the-final-chamber/", "homebrew/encounters/payment-on-completion/":
        page.goto(fight)
        sides = printed(page, paper)
        assert len(sides) == 2
        assert "".join(sides).count("STRENGTHS") == page.locator(".qmr-card").count()
    page.goto("cheat-sheets/gm-screen/")
    assert len(printed(page, paper)) == 2
    for address in "core/characters/tibbir/sheet/", "tools/blank-sheet/":
        page.goto(address)
        front, back = printed(page, paper)
        assert "Ma Ex Gd Av Pr Out" in " ".join(front.split())
        assert "The Roll of the Heavens" in back

    page.goto("creatures/?pack=rulebook")
    page.get_by_role("button", name="Filter and sort").tap()
    page.get_by_role("link", name="Print as cards").tap()
    expect(page.locator(".qmr-card:has(.qmr-stats)")).to_have_count(27)
    page.evaluate("""document.querySelectorAll(".qmr-card").forEach((card, number) => {
      card.prepend(`top${number};`);
      card.append(`foot${number};`);
    })""")
    sheets = printed(page, paper)
    for number in range(27):
        assert any(f"top{number};" in text and f"foot{number};" in text for text in sheets)
