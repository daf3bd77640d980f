"""With a bundle, a public person has their secret Qualities, moves and motive."""

from playwright.sync_api import expect

from tests.browser.games.qmr.fight_steps import health, log, tray
from tests.browser.secrets.steps import STATUS, assert_shows_gms_build, imported
from tests.browser.steps import member, opened, press, search
from tests.systems.qmr.holdings.test_secret_figures import ANNOTATION, SECRETS, anwen, hide


def test_a_phone_shows_them_rolls_with_them_and_forgets_them(project, serve):
    project.add("anwen.yml", anwen())
    project.add("inn.yml", "kind: place\nname: Inn\ndescription: '![[Anwen Reed]]'")
    project.write("content/secrets/pack.yml", SECRETS)
    hide(project, ANNOTATION.format(kind="person"))
    page = imported(project, serve)
    assert_shows_gms_build(page, project)

    page.goto("")
    assert set(search(page, "zzyzx poison")[:2]) == {"Anwen Reed", "Her Shadow"}
    page.goto("tuesday/people/anwen-reed/")
    expect(page.locator(".qmr-facts")).to_contain_text("The Zzyzx crown.")
    page.locator(".qmr-move", has_text="Zzyzx Needle").get_by_role("button").tap()
    expect(tray(page)).to_contain_text("2d6+10")
    page.reload()
    press(page, "Add to fight")
    press(page, "Go to the fight")
    expect(health(page, "Anwen Reed")).to_have_text("11 of 11")
    card = opened(page, "Anwen Reed")
    expect(card.locator("mark", has_text="secret")).to_have_count(4)
    card.get_by_role("button", name="Zzyzx Needle").tap()
    tray(page).get_by_role("button", name="Roll").first.tap()
    expect(log(page)).to_contain_text("Zzyzx")

    page.goto("saved/")
    press(page, "Forget the secrets")
    press(page, "Remove and forget")
    expect(page.locator(STATUS)).to_have_text("This browser holds no secrets.")
    assert "zzyzx" not in page.evaluate("JSON.stringify({ ...localStorage })").lower()
    page.goto("tools/fight/")
    expect(member(page, "Anwen Reed")).to_have_count(0)
