"""What a hex, a worksheet and a used name tell the GM."""

import io
from itertools import combinations

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.steps import RESULTS, press

THERE = ".qmr-map__there"


def test_a_hex_has_all_that_is_in_it_at_any_depth(project, serve):
    project.add(
        "fen.yml",
        """
        {kind: map, name: Fen, columns: 4, rows: 4}
        ---
        {kind: place, name: Town, hexes: ["0202"]}
        ---
        {kind: place, name: Inn, within: Town}
        ---
        {kind: place, name: Cellar, within: Inn}
        ---
        {kind: place, name: Farm, within: Town, hexes: ["0303"]}
        ---
        {kind: creature, name: Cellar Imp, found_in: [Cellar]}
        ---
        {kind: creature, name: Farm Imp, found_in: [Farm]}
        """,
    )
    page = serve(project.build())
    page.goto("tuesday/maps/fen/?hex=0202")
    expect(page.locator(f"{THERE} .qmr-chips a")).to_have_text(["Inn", "Cellar", "Cellar Imp"])
    for number in "9999", "701":
        page.get_by_label("Hex number").fill(number)
        expect(page.locator(THERE)).to_contain_text(f"There is no hex {number}.")
        expect(page.locator(THERE)).to_contain_text("from 0101 to 0404")
        expect(page.locator(f"{THERE} a")).to_have_count(0)


def test_every_place_on_a_shipped_map_is_named_and_none_is_covered(page, library):
    charts = [it for it in library.entries if it.kind.name == "map" and it.has_hexes]
    assert charts
    page.emulate_media(media="print")
    for chart in charts:
        page.goto(f"{chart.address}/")
        boxes = page.locator(".qmr-map__labels > g").evaluate_all(
            """(all) => all.map((it) => {
              const { x, y, width, height } = it.getBBox();
              return [x + 1, y + 1, x + width - 1, y + height - 1, it.textContent];
            })"""
        )
        assert len(boxes) == len(library.view(chart).keyed())
        for a, b in combinations(boxes, 2):
            assert a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1], (a, b)


@pytest.mark.parametrize("dogs", ["30", "12.5", ""])
def test_a_worksheet_says_why_it_has_no_answer(page, dogs):
    page.goto("dawnlands/rules/sled-loads/")
    page.get_by_label("Dogs", exact=True).fill(dogs)
    results = page.locator(".qmr-worksheet__results")
    expect(results).to_contain_text("Dogs must be a whole number from 12 to 22.")
    assert page.locator("[data-result=limit]").inner_text().endswith("No answer")
    expect(page.get_by_label("Load with the sled")).to_have_text("220")


def test_a_worksheet_needs_only_what_its_choices_use(page):
    page.goto("dawnlands/rules/pit-fighting-purses/")
    page.get_by_label("d10 roll").fill("")
    expect(page.locator(".qmr-worksheet__results")).to_contain_text("d10 roll must be")
    page.get_by_label("Event").select_option("Regional")
    expect(page.get_by_label("Purse", exact=True)).to_have_text("250")
    expect(page.locator("[aria-invalid=true]")).to_have_count(0)


def test_a_used_names_note_is_read_printed_and_found_whole(project, serve):
    note = "Owes the party a boat, " * 8 + "and quicksilver"
    project.add("folk.yml", "kind: names\nname: Folk\nnames: [Marl Tussock, Odo Reed]")
    page = serve(project.build())
    page.goto("tuesday/names/folk/", wait_until="networkidle")
    press(page, "Next name")
    field = page.get_by_label("Who Marl Tussock became")
    field.fill(note)
    assert field.evaluate("(it) => it.scrollHeight <= it.clientHeight")
    assert note in " ".join(PdfReader(io.BytesIO(page.pdf())).pages[0].extract_text().split())
    page.goto("./?q=quicksilv")
    page.locator(RESULTS, has_text="Marl Tussock").tap()
    expect(field).to_have_value(note)
