"""The compiler in Chromium's worker, beside the native one: `python -m benchmarks.worker`.

The two take turns. Each is timed by the clock, and by the processor's time, which a busy machine
disturbs less. The browser's includes all its threads. It needs Linux, and takes about ten minutes.
"""

import gc
import gzip
import json
import os
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from statistics import median
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.generate import generate
from benchmarks.hosting import Host, launch
from benchmarks.speed import QMR, on_one_core, python, run_benchmark
from qmr_build.core import Core
from qmr_build.edition.frame import Frame

SMALL = 50
SECRETS = {
    "pack.yml": "kind: pack\nname: Secrets\nformat: 1\nrequires: [big]\n",
    "king.yml": "kind: creature\nname: Eel King\nstrengths: [Good Teeth]\n",
}
OPEN = """async (files) => {
  const script = document.querySelector("script[src$='/main.js']").src;
  const { findCompiler } = await import(new URL("platform/compiler-files.js", script));
  window.compiler = await (await findCompiler()).open();
  await compiler.write(files);
  if (!(await compiler.check()).ok) throw new Error("The project has errors");
}"""
EDIT = """async ([files, path, mark]) => {
  await compiler.write(files);
  if (!(await compiler.page(path)).includes(mark)) throw new Error("The edit is not shown");
}"""
# All that a GM's phone does after a republish, once it has the compiler: start, check, write, keep.
CATCH_UP = """async () => {
  const script = document.querySelector("script[src$='/main.js']").src;
  const load = (name) => import(new URL(`${name}.js`, script));
  const { heldEdition } = await load("edition/store");
  const before = await heldEdition();
  const site = await (await load("platform/offline-copy")).published();
  await (await load("edition/catch-up")).catchUp(site, () => {}, new AbortController().signal);
  if ((await heldEdition()).version === before.version) throw new Error("It made no edition");
}"""
# Waits until the worker has been idle, and so has collected its garbage.
REST = "() => new Promise((later) => setTimeout(later, 300)).then(() => compiler.write({}))"

Seconds = tuple[float, float]
"""By the clock, and by the processor."""


class Tab:
    """A page of a project's site, in a browser that has no other."""

    def __init__(self, browser: Browser, host: Host, project: Path, *, saves: bool = False) -> None:
        """One that `saves` keeps the site for offline use."""
        self._processes = browser.new_browser_cdp_session()
        self.page: Page = browser.new_page(service_workers="allow" if saves else "block")
        self.page.goto(f"{host.url}/saved/")
        files = (project / "content").rglob("*.yml")
        self._files = {it.relative_to(project).as_posix(): it.read_text("utf-8") for it in files}

    def open(self) -> Seconds:
        """Times the way to the first verdict."""
        return self.timed(OPEN, self._files)

    def import_bundle(self, bundle: Path) -> None:
        self.page.locator("footer").get_by_text("Ready to use offline").wait_for()
        self.page.locator("[data-feature='pages/secrets'] input").set_input_files(bundle)
        self.page.get_by_text("Imported.").wait_for()

    def timed(self, script: str, argument: object = None) -> Seconds:
        return timed(lambda: self.page.evaluate(script, argument), self._busy)

    def megabytes(self) -> float:
        """The memory of the tab's process, with its share of what the browser's others use too."""
        sizes = []
        for it in self._info():
            with suppress(OSError):
                lines = Path(f"/proc/{it['id']}/smaps_rollup").read_text().splitlines()
                sizes += [int(line.split()[1]) for line in lines if line.startswith("Pss:")]
        return max(sizes) * 1024 / 1e6

    def _busy(self) -> float:
        return float(sum(it["cpuTime"] for it in self._info()))

    def _info(self) -> Any:
        return self._processes.send("SystemInfo.getProcessInfo")["processInfo"]


def timed(work: Callable[[], object], busy: Callable[[], float]) -> Seconds:
    before, started = busy(), time.perf_counter()
    work()
    return time.perf_counter() - started, busy() - before


def row(work: str, beside: str, pairs: list[tuple[Seconds, Seconds]]) -> None:
    ours, other = (
        [median(it) for it in zip(*side, strict=True)] for side in zip(*pairs, strict=True)
    )
    clock, processor = (a / b for a, b in zip(ours, other, strict=True))
    times = f"{ours[0]:.2f} s | {beside} | {other[0]:.2f} s"
    print(f"| {work} | {times} | {clock:.2f}× | {processor:.2f}× |", flush=True)


def opening(browser: Browser, host: Host, project: Path) -> tuple[Seconds, Seconds]:
    tab = Tab(browser, host, project)
    cold = tab.open()
    tab.page.evaluate("compiler.close()")
    tab.page.reload()
    again = tab.open()
    tab.page.context.close()
    return again, cold


def native_build(project: Path, out: Path) -> Seconds:
    with on_one_core():
        return timed(
            lambda: python(project, *QMR, "build", "--gm", "--out", out),
            lambda: sum(os.times()[2:4]),
        )


def editing(tab: Tab, project: Path, file: Path, site: Path) -> Callable[[], Any]:
    """Gives a way to time one edit of a creature to its page, in the worker and natively."""
    [packed] = site.glob("assets/compiler/*-frame.json.bin")
    frame = Frame.from_data(json.loads(gzip.decompress(packed.read_bytes())))
    core, original, numbers = Core(str(project)), file.read_text("utf-8"), count()
    name, path = file.relative_to(project).as_posix(), f"big/creatures/{file.stem}/"

    def natively(text: str) -> None:
        file.write_text(text, encoding="utf-8")
        core.compile()
        core.page(frame, path)

    def edit() -> tuple[Seconds, Seconds]:
        mark = f"Edit {next(numbers)}."
        text = f"{original}  {mark}\n"
        ours = tab.timed(EDIT, [{name: text}, path, mark])
        tab.page.evaluate(REST)
        native = timed(lambda: natively(text), time.process_time)
        gc.collect()
        return ours, native

    return edit


def measure(scratch: Path, entries: int, edits: int, runs: int) -> None:
    gc.disable()  # As `qmr` does.
    print(
        "| In the worker | Time | Beside | Time | Ratio | By the processor |\n" + "|---" * 6 + "|"
    )
    for size in SMALL, entries:
        project, site = scratch / str(size), scratch / f"site-{size}"
        files = generate(project, size)
        (project / "content/secrets").mkdir()
        for name, text in SECRETS.items():
            (project / "content/secrets" / name).write_text(text, encoding="utf-8")
        python(project, *QMR, "build", "--out", site)
        python(project, *QMR, "build", "--gm", "--bundle", scratch / "bundle.json")
        with sync_playwright() as playwright, Host({"/": site}) as host:
            browser = launch(playwright)
            if size == SMALL:
                pairs = [opening(browser, host, project) for _ in range(runs)]
                row(f"Opening again, to a verdict on {size} entries", "The first time", pairs)
            tab = Tab(browser, host, project)
            tab.open()
            edit = editing(tab, project, files[0], site)
            edit()
            pairs, memory = [], []
            for _ in range(10 if size == SMALL else edits):
                pairs.append(edit())
                memory.append(tab.megabytes())
            row(f"An edit to its page, {size:,}", "Native, on one core", pairs)
            tab.page.context.close()
            tab, pairs = Tab(browser, host, project, saves=True), []
            tab.import_bundle(scratch / "bundle.json")
            tab.timed(CATCH_UP)
            for number in range(runs):
                tab.page.reload()
                native = native_build(project, scratch / f"gm-{size}-{number}")
                pairs.append((tab.timed(CATCH_UP), native))
            row(f"A whole edition, from start to kept, {size:,}", "`build --gm` on one core", pairs)
    tenth = len(memory) // 10
    print(
        f"\nThe tab's memory at {entries:,} entries: {memory[tenth]:.0f} MB after {tenth + 1} "
        f"edits, and {memory[-1]:.0f} MB after {edits}."
    )


if __name__ == "__main__":
    run_benchmark(__doc__, measure, entries=2000, edits=100, runs=3)
