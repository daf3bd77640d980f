"""What a phone fetches after a small change is published: `python -m benchmarks.update`.

Bytes are counted, gzipped, as they leave the host, so the machine's speed makes no difference.
"""

import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from benchmarks.generate import generate
from benchmarks.hosting import PHONE, UPDATE, Host, launch
from benchmarks.speed import SHEET
from qmr_build.shipped import SHIPPED

PARTY = "kind: party\nname: The Tuesday Lot\nmembers: [Marl Tussock]\n"
SESSION = """\
kind: session
name: Evening {0}
date: 2027-01-0{0}
party: The Tuesday Lot
description: Marl met a [[Goblin]] in [[Ko-Sha]].
changes: [{{who: Marl Tussock, fortune: +1, gains: [Good Rope {0} (Bonus)]}}]
"""


def build(root: Path, name: str) -> Path:
    command = [sys.executable, "-m", "qmr_build", "build", "--out", name]
    subprocess.run(command, cwd=root, check=True, capture_output=True)
    return root / name


def measure(browser: Browser, label: str, root: Path, creature: Path) -> None:
    pack = root / "content" / "tuesday"
    pack.mkdir()

    def add(name: str, text: str) -> None:
        (pack / name).write_text(text, "utf-8")

    def reword(field: str) -> None:
        head, _, text = creature.read_text("utf-8").partition(f"\n{field}:")
        creature.write_text(f"{head}\n{field}:{text.replace('e', 'ee', 1)}", "utf-8")

    add("pack.yml", "kind: pack\nname: Tuesday\n")
    add("party.yml", PARTY)
    add("marl.yml", SHEET)
    add("1.yml", SESSION.format(1))
    changes: dict[str, Callable[[], None]] = {
        "description": lambda: reword("description"),
        "summary": lambda: reword("summary"),
        "session": lambda: add("2.yml", SESSION.format(2)),
    }
    with Host({"/": build(root, "first")}) as host:
        page = browser.new_context(**PHONE).new_page()
        page.goto(host.url)
        page.wait_for_selector("text=Ready to use offline", timeout=300_000)
        first, cells = host.bytes_sent, []
        for name, change in changes.items():
            change()
            host.sites["/"], host.bytes_sent = build(root, name), 0
            page.evaluate(UPDATE)
            cells.append(f"{host.bytes_sent / 1000:,.0f} KB, {host.bytes_sent / first:.1%}")
        page.context.close()
    print(f"| {label} | {first / 1000:,.0f} KB | {' | '.join(cells)} |", flush=True)


def main() -> None:
    print("| Entries | First visit | A description | A summary | A new session |")
    print("|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser, shipped, big = launch(playwright), Path(folder, "shipped"), Path(folder, "big")
        shutil.copytree(SHIPPED / "content", shipped / "content")
        measure(browser, "Shipped", shipped, shipped / "content/core/creatures/goblin.yml")
        measure(browser, "2,000 and core", big, generate(big, 2000)[0])


if __name__ == "__main__":
    main()
