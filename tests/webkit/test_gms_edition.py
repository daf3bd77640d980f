"""The GM's edition in Safari's engine: imported, made again after a reveal, and read offline."""

from tests.browser.secrets.steps import BANNER, STATUS, bundle_of
from tests.browser.secrets.workshop_steps import PROJECT, new
from tests.helpers import PACK, PNG
from tests.publish.campaign import campaign

CHOOSE = """
const input = document.querySelector("[data-feature='pages/secrets'] input");
const chosen = new DataTransfer();
chosen.items.add(new File([arguments[0]], "mine.json"));
input.files = chosen.files;
input.dispatchEvent(new Event("change"));
"""
SAVE = f"""
const {{ picture, ...edit }} = arguments[0];
{PROJECT}.then(async ({{ keepPicture, saveEdit }}) => {{
  const key = await keepPicture(new Blob([Uint8Array.from(picture)]));
  saveEdit({{ ...edit, pictures: {{ "photo.png": key }} }});
}});
"""
INTRUDE = """
document.body.append(document.createRange().createContextualFragment("<script>ran = 1</script>"));
return window.ran;
"""


def test_it_catches_up_with_a_reveal(page, host, tmp_path):
    game = campaign(tmp_path / "game")
    game.write("content/secrets/pack.yml", f"{PACK}requires: [tuesday]")
    game.write("content/secrets/lair.png", PNG)
    game.write(
        "content/secrets/king.yml",
        "kind: creature\nname: Eel King\ngm_notes: Zzyzx\npictures: {file: lair.png, secret: true}",
    )
    bundle, host.sites["/game/"] = bundle_of(game), game.build()
    page.goto("saved/")
    page.expect("footer", "Ready to use offline")
    page.driver.execute_script(CHOOSE, bundle)
    page.expect(STATUS, "Imported.")
    page.goto("secrets/creatures/eel-king/")
    page.expect("main", "Zzyzx")

    assert game.qmr("reveal", "Eel King").exit_code == 0
    game.build()
    page.driver.execute_script("navigator.serviceWorker.ready.then((it) => it.update())")
    page.expect(BANNER, "up to date")
    host.go_offline()
    page.goto("secrets/creatures/eel-king/")
    page.expect("main", "Zzyzx")
    assert page.driver.current_url.endswith("/tuesday/creatures/eel-king/")
    width = "return document.querySelector('main img').naturalWidth"
    page.until(lambda: page.driver.execute_script(width), "the secret picture")

    # An edit and its picture are put in it too, still with no signal.
    page.driver.execute_script(SAVE, new("Newt", picture=PNG))
    page.expect(BANNER, "up to date")
    page.goto("tuesday/creatures/newt/")
    page.until(lambda: page.driver.execute_script(width), "the saved picture")

    # The page's policy lets no other script run.
    assert page.driver.execute_script(INTRUDE) is None
