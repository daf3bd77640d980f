import pytest

from tests.browser.checks import faults_on


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_each_kind_of_page_at_320_pixels(page, library, shipped_site, scheme):
    page.set_viewport_size({"width": 320, "height": 640})
    page.emulate_media(color_scheme=scheme)
    fullest = {}
    for entry in library.entries:
        size = (shipped_site / entry.address / "index.html").stat().st_size
        fullest[entry.kind] = max(fullest.get(entry.kind, (0, "")), (size, f"{entry.address}/"))
    addresses = [
        *("./", "./?q=flight", "creatures/", "gods/", "errata/", "packs/", "about/", "manual/"),
        *(
            "packs/homebrew/",
            "manual/checks/start-limit/",
            "manual/fields/qmr/character/",
            "/nowhere/",
        ),
        *("core/characters/shard/sheet/", "core/rules/casting/", "core/creatures/dragon/"),
        *(
            f"{top}/{path.parent.name}/"
            for top in ("cheat-sheets", "tools")
            for path in (shipped_site / top).glob("*/index.html")
            if 'http-equiv="refresh' not in path.read_text("utf-8")
        ),
        *("workshop/", "workshop/start/", "workshop/publish/", "saved/"),
        *(address for _, address in fullest.values()),
    ]
    found = {}
    for address in addresses:
        page.goto(address)
        page.evaluate("document.querySelectorAll('details').forEach((it) => { it.open = true; })")
        if "?q=" in address:
            page.wait_for_selector("[data-loaded]")
        found[address] = faults_on(page)
    for button in "Menu", "Search":
        page.get_by_role("button" if button == "Menu" else "link", name=button, exact=True).tap()
        found[button] = faults_on(page)
        page.keyboard.press("Escape")
    assert {address: faults for address, faults in found.items() if faults} == {}


@pytest.mark.parametrize("text_size", [1, 2])
def test_no_page_at_all_scrolls_sideways(page, shipped_site, text_size):
    """Each body in turn is set into one open page, which is far quicker than visiting them."""
    page.set_viewport_size({"width": 320, "height": 640})
    page.goto("about/")
    page.add_style_tag(content=f"html {{ font-size: {125 * text_size}% }}")
    paths = [
        path.parent.relative_to(shipped_site).as_posix()
        for path in shipped_site.rglob("index.html")
    ]
    wide = page.evaluate(
        """async (paths) => {
          const wide = [];
          for (const path of paths) {
            const html = await (await fetch(`/game/${path}/`)).text();
            const other = new DOMParser().parseFromString(html, "text/html");
            document.querySelector("#content").replaceWith(other.querySelector("#content"));
            if (document.documentElement.scrollWidth > 320) wide.push(path);
          }
          return wide;
        }""",
        paths,
    )
    assert wide == []
