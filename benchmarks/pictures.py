"""Building photographs again, beside the first time: `python -m benchmarks.pictures`.

Each figure is the CPU time of a whole `qmr build`, with its second process.
"""

import os
import random
import resource
import shutil
import tempfile
from pathlib import Path

from PIL import Image

from benchmarks.speed import QMR, Run, python, row, run_benchmark
from qmr_build.load.pictures.cache import PUBLIC

PHOTOGRAPHS, SIZE = 20, (4032, 3024)


def photograph(dice: random.Random) -> Image.Image:
    """Broad shapes under finer detail and grain, which make a JPEG as large as a phone's."""

    def blotches(pixels: int) -> Image.Image:
        width, height = (it // pixels for it in SIZE)
        return Image.frombytes("RGB", (width, height), dice.randbytes(width * height * 3)).resize(
            SIZE
        )

    return Image.blend(Image.blend(blotches(200), blotches(12), 0.2), blotches(1), 0.08)


def album(root: Path) -> Path:
    pack, dice = root / "content" / "tuesday", random.Random(1)
    pack.mkdir(parents=True)
    (pack / "pack.yml").write_text("kind: pack\nname: Tuesday\nformat: 1\n", encoding="utf-8")
    for number in range(PHOTOGRAPHS):
        photograph(dice).save(pack / f"{number}.jpg", quality=92)
        entry = f"kind: place\nname: View {number}\npicture: {number}.jpg\n"
        (pack / f"{number}.yml").write_text(entry, encoding="utf-8")
    return root


def build(project: Path, cache: Path) -> Run:
    os.environ["QMR_CACHE_DIR"] = str(cache)
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    python(project, *QMR, "build")
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return Run(after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime)


def measure(scratch: Path, runs: int) -> None:
    project, cache = album(scratch / "album"), scratch / "cache"
    megabytes = sum(it.stat().st_size for it in project.rglob("*.jpg")) / 1e6
    print(f"{PHOTOGRAPHS} photographs, of {megabytes / PHOTOGRAPHS:.1f} MB each")

    def first() -> Run:
        shutil.rmtree(cache, ignore_errors=True)
        return build(project, cache)

    def as_the_workflow_does() -> Run:
        """In a checkout whose files have new dates, with only the public pictures restored."""
        runner = Path(tempfile.mkdtemp(dir=scratch))
        checkout = runner / "checkout"
        shutil.copytree(project / "content", checkout / "content", copy_function=shutil.copyfile)
        shutil.copytree(cache / PUBLIC, runner / "cache" / PUBLIC)
        return build(checkout, runner / "cache")

    first()
    row("Again", "The first build", lambda: build(project, cache), first, runs)
    row("Again, in a fresh checkout", "The first build", as_the_workflow_does, first, runs)


if __name__ == "__main__":
    run_benchmark(__doc__, measure, runs=3)
