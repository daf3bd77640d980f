"""How many of a GM's questions search answers in its first three results.

python -m benchmarks.questions               those that are for tuning, with their misses
python -m benchmarks.questions --held-out    the others, as figures only
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any, NamedTuple

from qmr_build.compiler import Compiler
from qmr_build.load.files.project import Project
from qmr_build.model import Library
from qmr_build.render import search
from qmr_build.render.site import Site

HERE = Path(__file__).parent


class Question(NamedTuple):
    text: str
    answers: list[str]


def questions(name: str) -> list[Question]:
    lines = (HERE / name).read_text(encoding="utf-8").splitlines()
    pairs = [line.split(" = ") for line in lines if line and not line.startswith("#")]
    return [Question(text, answers.split("; ")) for text, answers in pairs]


def search_data(library: Library) -> dict[str, Any]:
    """Gives the names and the full text, as a page has them once all has loaded."""
    site = Site(library, None, gm=False)
    return {
        "names": search.names(site.library, site.findable),
        "text": search.full_text(site.library, site.findable),
    }


def first_three(library: Library, asked: list[Question]) -> list[list[str]]:
    """Each question is put with the game of its first answer on show."""
    data = search_data(library)
    named = [(run, name) for run in data["names"] for name in run["names"]]
    named += [(page["run"], page["name"]) for page in data["text"]["later"]]
    games = {f"{run['kind']}/{name}": run["game"].strip("*") for run, name in named}
    if unknown := {answer for it in asked for answer in it.answers} - games.keys():
        raise LookupError(f"no such answers: {sorted(unknown)}")
    given = data | {"asked": [(it.text, games[it.answers[0]]) for it in asked]}
    printed = subprocess.check_output(["node", HERE / "ask.js"], input=json.dumps(given).encode())
    found: list[list[str]] = json.loads(printed)
    return found


def report(library: Library, name: str, *, with_misses: bool) -> None:
    asked = questions(name)
    results = list(zip(asked, first_three(library, asked), strict=True))
    misses = [(it, found) for it, found in results if not set(found) & set(it.answers)]
    for question, found in misses if with_misses else []:
        print(f"{question.text}: wanted {question.answers}, got {found}")
    first = sum(found[0] in it.answers for it, found in results if found)
    print(f"{name}: of {len(asked)}, {len(asked) - len(misses)} in the first three, {first} first")


def main() -> None:
    held_out = "--held-out" in sys.argv
    with tempfile.TemporaryDirectory() as folder:
        library = Compiler(Project.around(Path(folder))).compile().visible(gm=False)
    for name in ("held-out.txt", "paraphrases.txt") if held_out else ("questions.txt",):
        report(library, name, with_misses=not held_out)


if __name__ == "__main__":
    main()
