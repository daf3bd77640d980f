"""What many of the browser tests do."""

from playwright.sync_api import expect

RESULTS = "[data-search-results] a"
# Saving the site costs more than most tests do, so the download waits until a test asks for it.
SAVING_WAITS = """{
  const asked = new Promise((go) => addEventListener("test-wants-offline-copy", go));
  const workers = navigator.serviceWorker;
  const register = workers?.register.bind(workers);
  if (workers) workers.register = (...given) => asked.then(() => register(...given));
}"""


def until_ready(page):
    """Lets the page save the site for offline use, and waits until it has."""
    # Unlike `evaluate`, this starts again if the page is on its way to another.
    page.wait_for_function(
        """() => {
          dispatchEvent(new Event("test-wants-offline-copy"));
          const status = document.querySelector("footer [data-offline-status]");
          return status?.textContent.includes("Ready to use offline");
        }""",
        polling=50,
    )


def search(page, query):
    """The names that the home page's search gives, once its full text is in."""
    page.wait_for_selector("[data-loaded]")
    page.locator("input[type=search]").fill(query)
    return page.locator(f"{RESULTS} b").all_text_contents()


def press(within, name, *, exact=True):
    within.get_by_role("button", name=name, exact=exact).tap()


def pin(page):
    """Pins the page's entry, and waits until it is, since the tap may come before its script."""
    press(page, "Pin to the home page")
    expect(page.get_by_label("Pin to the home page")).to_have_attribute("aria-pressed", "true")


def switch_game(page, name):
    """Puts another game on show, by the menu."""
    press(page, "Menu")
    with page.expect_navigation(url="**/?game=*"):
        press(page.locator("#menu"), f"Switch to {name}", exact=False)


def become_gm(page):
    """Makes this the GM's phone. The page is left on Saved data."""
    page.goto("saved/")
    press(page, "The GM's")
    expect(page.get_by_role("button", name="The GM's")).to_have_attribute("aria-pressed", "true")


def load_dice(page, *faces):
    """The next dice thrown show these faces, and all after them a 3."""
    page.evaluate(
        "(faces) => { Math.random = () => ((faces.shift() ?? 3) - 0.5) / 6; }", list(faces)
    )


def member(page, name):
    return page.get_by_role("region", name=name, exact=True)


def opened(page, name):
    card = member(page, name)
    if card.locator("[aria-expanded]").get_attribute("aria-expanded") == "false":
        card.locator("[aria-expanded]").tap()
    return card


def pick(page, label, name):
    page.get_by_label(label).fill(name)
    page.locator(".qmr-picker button").filter(has_text=name).first.tap()


def downloaded(page, within=None, button="Download"):
    with page.expect_download() as download:
        press(within or page, button)
    return download.value.suggested_filename, download.value.path().read_text("utf-8")


def seed_dice(page, seed):
    """Each page from now on throws the same run of dice."""
    page.add_init_script(
        f"let seed = {seed}; Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;"
    )


def double_tap(target):
    """Two taps on one spot. The page's clock stands still, however slow the machine is."""
    page = target.page
    target.tap(trial=True)
    box = target.bounding_box()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 3600)
    for _ in range(2):
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    page.clock.resume()


def import_file(page, content):
    page.goto("saved/")
    with page.expect_file_chooser() as chooser:
        press(page, "Import")
    chooser.value.set_files(
        {"name": "copy.json", "mimeType": "application/json", "buffer": content}
    )
