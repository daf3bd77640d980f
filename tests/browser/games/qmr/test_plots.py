"""Plots are ticked off, and names become people, in a campaign that has no party."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import faults_on
from tests.browser.games.qmr.test_campaign import end_session, gms_phone, publish
from tests.browser.secrets.steps import EVERYTHING_KEPT, imported
from tests.browser.steps import become_gm, double_tap, member, press, search, until_ready
from tests.helpers import PACK
from tests.systems.qmr.campaign.campaign import NETS

gm = pytest.fixture(gms_phone, name="gm")
PAGE = "tuesday/situations/the-empty-nets/"


def step(page, name):
    return page.locator("[data-step]").filter(has_text=name)


def test_a_plot_is_ticked_off_wherever_it_is_shown_and_then_published(project, serve, gm):
    project.add("pack.yml", f"{PACK}requires: [core, homebrew]")
    project.add("nets.yml", NETS)
    project.add("fen.yml", 'kind: place\nname: Fen\ndescription: "![[The Pastel Peace]]"')
    serve(project.build())
    home = gm.context.new_page()
    home.goto("./")
    expect(home.locator(".qmr-plot > a b")).to_have_text(["The Empty Nets"])

    gm.goto(PAGE)
    double_tap(gm.get_by_role("button", name="The weir is emptied", exact=True))
    gm.reload()
    expect(step(gm, "weir")).to_contain_text("Happened Not yet published")
    expect(step(gm, "boats")).to_contain_text("Next · In a week")
    assert faults_on(gm) == []
    expect(member(home, "The Empty Nets")).to_contain_text("The boats are sold")
    press(home, "End plot: The Empty Nets")
    expect(home.locator(".qmr-plot")).to_have_count(0)
    expect(step(gm, "floods")).to_contain_text("Averted")
    press(home, "Undo", exact=False)
    press(home, "Avert next step of The Empty Nets")

    gm.goto("tuesday/places/fen/")
    press(gm, "The town runs out of false moustaches")
    expect(member(home, "The Pastel Peace")).to_contain_text("3 of 4 left")
    assert faults_on(home) == []
    publish(project, serve, end_session(home))
    home.close()

    gm.goto(PAGE)
    expect(gm.get_by_role("button", name="End plot")).to_be_visible()
    expect(gm.locator("[data-step] small")).to_have_text(
        ["Happened", "Averted · In a week", "Next"]
    )
    assert "weir" not in gm.evaluate("JSON.stringify({ ...localStorage })")
    gm.get_by_role("link", name="Making a plot").tap()
    expect(gm.get_by_role("link", name="The Retired Adventurer")).to_be_visible()
    assert faults_on(gm) == []
    gm.goto("./")
    assert search(gm, "making a plot")[0] == "Making a plot"


def test_a_secret_plot_is_ticked_offline_and_leaves_no_trace(project, serve, host):
    secret = NETS.replace("The Empty Nets", "Zzyzx Coup").replace("weir", "zzyzx")
    night = "kind: session\nname: Zzyzx Night\ndate: 2027-01-05\nsecret: true\n"
    night += "steps: [{situation: The Empty Nets, step: The weir is emptied}]"
    project.add("plots.yml", f"{NETS}---\n{secret}secret: true\n---\n{night}")
    page = imported(project, serve)
    become_gm(page)
    page.goto(PAGE)
    until_ready(page)
    host.go_offline()
    page.context.set_offline(True)
    page.reload()
    press(page, "The boats are sold")
    expect(step(page, "floods")).to_contain_text("Next")
    page.goto("./")
    press(page, "The zzyzx is emptied")
    _, text = end_session(page)
    assert "step: The boats are sold" in text
    assert "zzyzx" not in text.lower()
    page.reload()
    expect(member(page, "Zzyzx Coup")).to_contain_text("2 of 3 left")

    page.goto("saved/")
    press(page, "Forget", exact=False)
    expect(page.get_by_role("dialog")).to_contain_text("The unpublished ticks of Zzyzx Coup")
    with page.expect_navigation():
        press(page, "Remove and forget")
    kept = page.evaluate(EVERYTHING_KEPT)
    assert "zzyzx" not in kept
    assert "boats" in page.evaluate("JSON.stringify({ ...localStorage })")


def test_a_used_name_becomes_a_person(project, serve, gm):
    project.add("folk.yml", "kind: names\nname: Folk\nnames: [Tibbir, Odo Reed, Ann Tussock]")
    serve(project.build())
    gm.goto("tuesday/names/folk/")
    press(gm, "Next name")
    gm.keyboard.type("A ferryman")
    double_tap(gm.get_by_role("button", name="Make a person of Odo Reed"))
    gm.get_by_label("What they want").press_sequentially("A *bridge*")
    gm.get_by_label("Where they are").fill("kadink")
    gm.get_by_label("Who Odo Reed became").fill("A wet ferryman")
    gm.get_by_role("checkbox", name="Odo Reed").tap()
    expect(gm.get_by_role("checkbox", name="Odo Reed")).to_be_checked()
    assert faults_on(gm) == []
    gm.goto("./")
    publish(project, serve, end_session(gm))
    odo = project.show("Odo Reed")
    assert (odo["kind"], odo["summary"], odo["found_in"]) == (
        "person",
        "A wet ferryman",
        ["Kadink"],
    )

    gm.goto("tuesday/names/folk/", wait_until="networkidle")
    expect(gm.get_by_role("checkbox", name="Odo Reed")).to_be_disabled()
    expect(gm.get_by_role("link", name="Odo Reed")).to_contain_text("Wants: A *bridge*")
    expect(gm.get_by_role("button", name="Make a person")).to_have_count(0)
    assert "bridge" not in gm.evaluate("JSON.stringify({ ...localStorage })")
