"""From navigation to the first search result on a slow phone, beside stock Material.

python -m benchmarks.lookup
"""

import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.generate import generate
from benchmarks.hosting import PHONE, Host, launch
from benchmarks.stock import build_stock
from qmr_build.compiler import Compiler
from qmr_build.load.files.project import Project
from qmr_build.render.outline import as_markdown

RUNS = 5
NETWORK = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": 200_000,
    "uploadThroughput": 93_750,
}
TYPED = ("goblin", "gobiln", "swmap shambelr", "flight", "zero out", "the of and", "grifon")

# Both sites take the query from the address, so neither waits for a finger.
_FIRST_RESULT = """
new MutationObserver((_, observer) => {
  if (!document.querySelector("[data-search-results] a, .md-search-result__link")) return;
  observer.disconnect();
  window.firstResult = performance.now();
}).observe(document, { childList: true, subtree: true });
"""
_BYTES = """() => performance.getEntries()
  .filter((entry) => entry.responseEnd <= window.firstResult)
  .reduce((sum, entry) => sum + entry.encodedBodySize, 0)"""
_KEYSTROKES = """async ([selector, queries]) => {
  const input = document.querySelector(selector), times = [];
  for (const query of queries) for (let end = 1; end <= query.length; end++) {
    await new Promise((later) => setTimeout(later, 60));
    const start = performance.now();
    input.value = query.slice(0, end);
    input.dispatchEvent(new Event("input", { bubbles: true }));
    document.body.offsetHeight;
    times.push(performance.now() - start);
  }
  return times;
}"""


@dataclass(frozen=True)
class Arrival:
    seconds: float
    kilobytes: float


def slow_phone(browser: Browser) -> Page:
    page = browser.new_context(**PHONE).new_page()
    page.set_default_timeout(120_000)
    session = page.context.new_cdp_session(page)
    session.send("Network.enable")
    session.send("Network.emulateNetworkConditions", NETWORK)
    session.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    return page


def first_result(browser: Browser, host: Host) -> Arrival:
    page = slow_phone(browser)
    page.add_init_script(_FIRST_RESULT)
    page.goto(f"{host.url}/?q=goblin", wait_until="commit")
    milliseconds = page.wait_for_function("() => window.firstResult", polling=100).json_value()
    arrival = Arrival(milliseconds / 1000, page.evaluate(_BYTES) / 1000)
    page.context.close()
    return arrival


def keystrokes(browser: Browser, url: str, ready: str, field: str) -> str:
    """From each input event until its results are laid out."""
    page = slow_phone(browser)
    page.goto(url)
    page.wait_for_selector(ready)
    page.wait_for_selector("text=Ready to use offline")
    times: list[Any] = page.evaluate(_KEYSTROKES, [field, TYPED])
    page.context.close()
    return f"median {median(times):.0f} ms, worst {max(times):.0f} ms, of {len(times)}"


def both_sites(root: Path) -> tuple[Path, Path, int]:
    subprocess.run(
        [sys.executable, "-m", "qmr_build", "build"], cwd=root, check=True, capture_output=True
    )
    library = Compiler(Project.around(root)).compile().visible(gm=False)
    pages = (
        (it.kind.plural, f"{it.pack.id}-{it.id}", as_markdown(library, it))
        for it in library.entries
    )
    return root / "build" / "site", build_stock(root / "stock", pages), len(library.entries)


def compare(browser: Browser, label: str, root: Path) -> Path:
    ours, stock, entries = both_sites(root)
    with Host({"/": ours}) as our_host, Host({"/": stock}) as stock_host:
        # The first of each only has the host compress its files.
        runs = [
            [first_result(browser, host) for host in (our_host, stock_host)]
            for _ in range(RUNS + 1)
        ]
    us, them = (
        Arrival(median(run.seconds for run in side), median(run.kilobytes for run in side))
        for side in zip(*runs[1:], strict=True)
    )
    print(
        f"| {label} ({entries:,}) | {us.seconds:.2f} s, {us.kilobytes:.0f} KB "
        f"| {them.seconds:.2f} s, {them.kilobytes:.0f} KB "
        f"| {them.seconds / us.seconds:.1f}× | 1/{them.kilobytes / us.kilobytes:.1f} |"
    )
    return ours


def main() -> None:
    print("| Entries | qmr | Stock Material | Sooner | Bytes |\n|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser, shipped, big = launch(playwright), Path(folder, "shipped"), Path(folder, "big")
        shipped.mkdir()
        compare(browser, "Shipped", shipped)
        generate(big, 2000)
        with Host({"/": compare(browser, "2,000 and core", big)}) as host:
            print(
                "\nA keystroke in search:",
                keystrokes(browser, host.url, "[data-loaded]", "[type=search]"),
            )
            print(
                "In the bestiary's filter:",
                keystrokes(browser, f"{host.url}/creatures/", "form", "[name=q]"),
            )


if __name__ == "__main__":
    main()
