"""Each page's Content-Security-Policy. Every other browser test also runs under it."""

import re
import subprocess

import pytest
from playwright.sync_api import expect

from benchmarks.hosting import PHONE, Host
from tests.browser.steps import RESULTS, until_ready
from tests.helpers import PNG, QMR
from tests.publish.campaign import campaign, configure

OVERRIDE = """<script>window.ours = "{{ base_url }}/top";</script>
<button onclick="this.textContent = 'Tapped'">Ours</button>
"""
INTRUSIONS = """async (elsewhere) => {
  const refused = [];
  addEventListener("securitypolicyviolation", (it) => refused.push(it.effectiveDirective));
  const html = `<script>window.ran = 1</script><script src="${elsewhere}/evil.js"></script>
    <img src="data:," onerror="window.ran = 1"><object data="${elsewhere}/x"></object>
    <base href="${elsewhere}">`;
  document.body.append(document.createRange().createContextualFragment(html));
  await fetch(`${elsewhere}/lib/far.js`, { mode: "no-cors" }).catch(() => {});
  for (let waits = 0; refused.length < 6 && waits < 500; waits++)
    await new Promise((later) => setTimeout(later, 20));
  return [refused.sort(), window.ran ?? 0];
}"""
REFUSED = ["base-uri", "connect-src", "object-src", "script-src-attr", *["script-src-elem"] * 2]


@pytest.fixture
def elsewhere(tmp_path_factory):
    """Another host, with a script, a stylesheet and a picture."""
    folder = campaign(tmp_path_factory.mktemp("elsewhere"))
    folder.write("lib/far.js", "window.far = true")
    folder.write("far.css", "h1 { font-style: italic !important }")
    folder.write("far.png", PNG)
    folder.write("404.html", "")
    with Host({"/": folder.root}) as host:
        yield host


def test_a_projects_own_scripts_run_and_no_others(browser, host, elsewhere, tmp_path):
    project, far = campaign(tmp_path), elsewhere.url
    project.write("pages/ours.js", "window.near = true")
    project.write("pages/deep/Far.md", f"![Far]({far}/far.png)")
    project.write("look/partials/integrations/analytics.html", OVERRIDE)
    configure(
        project,
        f"extra_javascript: [ours.js, '{far}/lib/far.js']\nextra_css: ['{far}/far.css']\n"
        "theme: {name: material, custom_dir: look}",
    )
    host.sites["/game/"] = project.build()
    with browser.new_context(**PHONE, base_url=f"{host.url}/game/") as context:
        page = context.new_page()
        for source in "the host", "the offline copy":
            page.goto("deep/Far/")
            ran = page.evaluate("[window.near, window.far, window.ours]")
            assert ran == [True, True, "../../top"], source
            expect(page.get_by_alt_text("Far")).to_have_js_property("naturalWidth", 1)
            expect(page.locator("h1")).to_have_css("font-style", "italic")
            page.get_by_role("button", name="Ours").dispatch_event("click")
            expect(page.get_by_role("button", name="Tapped")).to_be_attached()
            until_ready(page)
            elsewhere.asked.clear()
            assert page.evaluate(INTRUSIONS, far) == [REFUSED, 0], source
            assert [it for it in elsewhere.asked if it in ("/evil.js", "/x", "/lib/far.js")] == []


def test_the_page_for_an_unknown_address_finds_its_site(page):
    page.goto("core/creatures/gobiln/")
    expect(page.locator(RESULTS).first).to_contain_text("Goblin")


def test_a_served_page_reloads_when_a_file_changes(page, other_hosts, tmp_path):
    project, command = campaign(tmp_path), [*QMR, "serve", "--port", "0"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as server:
        try:
            other_hosts.append(re.search(r"http://\S+/", server.stdout.readline())[0])
            page.goto(f"{other_hosts[0]}tuesday/creatures/eel/")
            expect(page.locator("meta[http-equiv=Content-Security-Policy]")).to_be_attached()
            project.add("eel.yml", "kind: creature\nname: Eel\nsummary: Slippery.")
            expect(page.locator("main")).to_contain_text("Slippery.")
        finally:
            server.terminate()
