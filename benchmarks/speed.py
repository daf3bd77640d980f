"""The command line beside plain ways to do the same: `python -m benchmarks.speed`.

Whole processes are timed in turns, so that both sides meet the same machine. It needs Linux,
and takes about five minutes.
"""

import argparse
import compileall
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from urllib.request import ProxyHandler, build_opener

from benchmarks.baselines import SCHEMAS
from benchmarks.generate import SHARES, generate
from qmr_build.load.fields.schema import schema
from qmr_build.shipped import SHIPPED
from qmr_build.systems import SYSTEMS

QMR = ("-m", "qmr_build")
SHEET = """\
kind: character
name: Marl Tussock
race: Human
strengths:
  - Good Homeland: Kadink
  - Good Organisation: Draymar's Dregs
  - Good Jolly
  - Master Strong
  - Expert Agile
weaknesses: [Poor Vain]
"""
FIGHT = """\
kind: party
name: Four
members: [Tibbir, Shard, Jefferson the Barbarian, Killian Blackstar]
---
kind: encounter
name: Six
foes: [{who: Goblin, count: 6}]
"""


@dataclass(frozen=True)
class Run:
    seconds: float
    megabytes: float = 0


def python(folder: Path, *arguments: object, expect: int = 0) -> Run:
    """One process, with nothing left from an earlier build."""
    shutil.rmtree(folder / "build", ignore_errors=True)
    command = [sys.executable, *map(str, arguments)]
    environment = os.environ | {"PYTHONPATH": str(SHIPPED)}
    with tempfile.TemporaryFile() as log:
        started = time.perf_counter()
        process = subprocess.Popen(command, cwd=folder, env=environment, stdout=log, stderr=log)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - started
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode != expect:
            log.seek(0)
            sys.exit(f"{command} failed:\n{log.read(4000).decode(errors='replace')}")
    return Run(seconds, usage.ru_maxrss / (1e6 / 1024))


@contextmanager
def editing(project: Path, file: Path) -> Iterator[Callable[[], Run]]:
    """Gives a way to time one edit of a creature, until its page shows it."""
    command = [sys.executable, *QMR, "serve", "--port", "0"]
    fetch, original = build_opener(ProxyHandler({})).open, file.read_text("utf-8")
    with subprocess.Popen(
        command, cwd=project, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as server:
        assert server.stdout
        url = f"{server.stdout.readline().split()[2]}big/creatures/{file.stem}/"

        def edit() -> Run:
            mark, started = f"Edit {time.time_ns()}.", time.perf_counter()
            file.write_text(f"{original}  {mark}\n", encoding="utf-8")
            while mark.encode() not in fetch(url).read():
                time.sleep(0.02)
            return Run(time.perf_counter() - started)

        try:
            yield edit
        finally:
            server.terminate()
            file.write_text(original, encoding="utf-8")


@contextmanager
def on_one_core() -> Iterator[None]:
    """Holds the processes that are started to one core, which is all that macOS and Windows get."""
    usual = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(usual)})
    yield
    os.sched_setaffinity(0, usual)


def row(work: str, beside: str, ours: Callable[[], Run], other: Callable[[], Run], n: int) -> None:
    pairs = [(ours(), other()) for _ in range(n)]
    mine, theirs = (median(run.seconds for run in side) for side in zip(*pairs, strict=True))
    peak = max(run.megabytes for run, _ in pairs)
    ratio = f"{theirs / mine:.1f}× faster" if mine < theirs else f"{mine / theirs:.2f}× the time"
    # A child's peak starts at its parent's, so a small one says nothing.
    memory = f", {peak:.0f} MB" if peak > 500 else ""
    print(f"| {work} | {mine:.2f} s{memory} | {beside} | {theirs:.2f} s | {ratio} |", flush=True)


def misspelt(project: Path, count: int) -> Path:
    """Each entry has one link with a slip in it."""
    for file in generate(project, count):
        file.write_text(file.read_text("utf-8").replace("]]", "x]]", 1), encoding="utf-8")
    return project


def campaign(project: Path) -> Path:
    pack = project / "content" / "tuesday"
    pack.mkdir(parents=True)
    (pack / "pack.yml").write_text("kind: pack\nname: Tuesday\n", encoding="utf-8")
    (pack / "fight.yml").write_text(FIGHT, encoding="utf-8")
    return project


def measure(scratch: Path, entries: int, runs: int) -> None:
    small, large, loose = (scratch / name for name in ("small", "large", "loose"))
    files = generate(small, entries)
    generate(large, entries * 10)
    slips, many_slips = (
        misspelt(scratch / "slips", entries),
        misspelt(scratch / "more", entries * 10),
    )
    kinds = (kind for kind in SYSTEMS["qmr"].kinds if kind.name in SHARES)
    schemas = {kind.name: schema(kind.path) for kind in kinds}
    (small / SCHEMAS).write_text(json.dumps(schemas), encoding="utf-8")
    loose.mkdir()
    (loose / "marl.yml").write_text(SHEET, encoding="utf-8")

    def build() -> Run:
        return python(small, *QMR, "build")

    print("| Work | Time | Beside | Time | Ratio |\n|---|---|---|---|---|")
    for cores, limit in ("", nullcontext), (", on one core", on_one_core):
        with limit():
            row(
                f"`qmr check`, {entries:,} entries{cores}",
                "ruamel.yaml round-trip load + jsonschema",
                lambda: python(small, *QMR, "check"),
                lambda: python(small, "-m", "benchmarks.baselines", "check", small),
                runs,
            )
            row(
                f"`qmr build`, {entries:,}{cores}",
                "C load + jsonschema + stock Material",
                build,
                lambda: python(small, "-m", "benchmarks.baselines", "build", small),
                runs,
            )
    row(
        f"`qmr build`, {entries * 10:,}",
        f"`qmr build`, {entries:,}",
        lambda: python(large, *QMR, "build"),
        build,
        runs,
    )
    with editing(small, files[0]) as edit:
        row(
            f"An edit under `qmr serve`, {entries:,}",
            f"`qmr build`, {entries:,}",
            edit,
            build,
            runs,
        )
    row(
        "`qmr check` of one loose sheet",
        "`import mkdocs.commands.build`",
        lambda: python(loose, *QMR, "check", "marl.yml"),
        lambda: python(loose, "-c", "import mkdocs.commands.build"),
        runs * 5,
    )
    row(
        f"`qmr check`, {entries * 10:,} misspelt links",
        f"{entries:,} misspelt links",
        lambda: python(many_slips, *QMR, "check", "--strict", expect=1),
        lambda: python(slips, *QMR, "check", "--strict", expect=1),
        runs,
    )
    fight = campaign(scratch / "fight")
    row(
        "`qmr forecast`, 10,000 fights of four against six",
        "`qmr build` of that campaign",
        lambda: python(fight, *QMR, "forecast", "Six", "--party", "Four"),
        lambda: python(fight, *QMR, "build"),
        runs,
    )


def run_benchmark(about: str | None, measure: Callable[..., None], **defaults: int) -> None:
    """Calls `measure` with a scratch folder, and with each option from the command line."""
    parser = argparse.ArgumentParser(description=about)
    for name, default in defaults.items():
        parser.add_argument(f"--{name}", type=int, default=default, help=f"default: {default}")
    options = parser.parse_args()
    # As installing does, and did for the baselines' libraries.
    compileall.compile_dir(SHIPPED / "qmr_build", quiet=1)
    with tempfile.TemporaryDirectory() as scratch:
        measure(Path(scratch), **vars(options))


if __name__ == "__main__":
    run_benchmark(__doc__, measure, entries=2000, runs=3)
