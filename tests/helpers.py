"""Projects to test on, and a way to run qmr in them."""

import json
import subprocess
import sys
from contextlib import chdir
from pathlib import Path
from textwrap import dedent

from click.testing import CliRunner

from qmr_build.cli import qmr
from qmr_build.diagnostics import Source
from qmr_build.kinds.formula import Formula
from qmr_build.render.pictures import published

ROOT = Path(__file__).resolve().parent.parent
QMR = [sys.executable, "-m", "qmr_build"]
PACK = "kind: pack\nname: Tuesday Group\nformat: 1\n"
BASE = ("Good Homeland: Kadink", "Good Organisation: Draymar's Dregs", "Good Jolly")
FIVE = ("Master Strong", "Expert Agile")


def sheet(*strengths, base=BASE, weaknesses=("Poor Vain",), name="Marl Tussock", **fields):
    """A human's sheet, legal when `strengths` cost five ranks."""
    lines = ["kind: character", f"name: {name}"]
    lines += [f"{key}: {value}" for key, value in ({"race": "Human"} | fields).items()]
    lines += ["strengths:", *(f"  - {line}" for line in (*base, *strengths))]
    lines += ["weaknesses:", *(f"  - {line}" for line in weaknesses)]
    return "\n".join(lines) + "\n"


class Folder:
    def __init__(self, root):
        self.root = root

    def write(self, name, text):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else dedent(text).lstrip("\n").encode())
        return path

    def add(self, name, text):
        return self.write(f"content/tuesday/{name}", text)

    def qmr(self, *arguments, input=None):
        with chdir(self.root):
            arguments = list(map(str, arguments))
            return CliRunner().invoke(qmr, arguments, input=input, catch_exceptions=False)

    def run(self, *command, **options):
        """As a process of its own."""
        options = {"cwd": self.root, "capture_output": True, "encoding": "utf-8"} | options
        return subprocess.run(list(map(str, command)), **options)

    def faults(self, *arguments):
        result = self.qmr("check", "--format", "json", *arguments)
        report = json.loads(result.stdout)
        assert result.exit_code == (0 if report["ok"] else 1)
        return report["diagnostics"]

    def verdicts(self, *arguments):
        return [f"{fault['severity']} {fault['code']}" for fault in self.faults(*arguments)]

    def show(self, name, *options):
        result = self.qmr("show", name, "--format", "json", *options)
        assert result.exit_code == 0, result.output
        return json.loads(result.stdout)

    def build(self, *options):
        result = self.qmr("build", *options)
        assert result.exit_code == 0, result.output
        return self.root / "build" / "site"


def tree(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def own_pictures(site):
    """The names of those in a site, less the core pack's."""
    core = {published(it).path for it in (ROOT / "content/core").rglob("*.png")}
    return [it for it in tree(site / "assets/pictures") if f"assets/pictures/{it}" not in core]


def git(folder, *arguments):
    identity = ("-c", "user.name=Test", "-c", "user.email=test@example.org")
    return folder.run("git", *identity, "-c", "commit.gpgsign=false", *arguments, check=True).stdout


def commit_all(folder):
    if not (folder.root / ".git").exists():
        git(folder, "init", "--initial-branch=main")
    git(folder, "add", "--all")
    git(folder, "commit", "--allow-empty", "--message", "Save")


def branch(folder):
    commit_all(folder)
    git(folder, "switch", "--create", "idea")


def review(folder, *options):
    return json.loads(folder.qmr("check", "--since", "main", "--format", "json", *options).stdout)


def ruled(*grants, entry="Marl Tussock"):
    """A pack.yml with these rulings."""
    rulings = "".join(f"  - {{entry: {entry}, {grant}, reason: Pizza.}}\n" for grant in grants)
    return f"{PACK}rulings:\n{rulings}"


PNG = bytes.fromhex(
    "89504e470d0a1a0a0000000d4948445200000001000000010100000000376ef924"
    "0000000a4944415408d76368000000820081dd436af40000000049454e44ae426082"
)


def span_of(text):
    return Source(Path("test.yml"), "test.yml", text).whole_line()


def formula(text):
    return Formula.read(span_of(text), text)


def places(folder):
    return [(it["file"], it["line"], it["column"], it["code"]) for it in folder.faults()]
