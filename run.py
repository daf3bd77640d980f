#!/usr/bin/env python3
"""Set the project up in .venv, then run something there. It needs nothing but Python.

python3 run.py serve       or any other qmr command
python3 run.py test        any further arguments go to pytest
python3 run.py test --quick
python3 run.py test --no-browser
"""

import hashlib
import os
import shutil
import signal
import subprocess
import sys
import venv
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome")
NO_RUNTIME = (
    "Pyodide could not be fetched with npm. qmr will build sites, but a browser will not be able "
    "to run the compiler. To try again, delete .venv."
)


def run(*command: "str | Path", cwd: "Path | None" = None) -> None:
    """Run a command, and stop with its status if it fails."""
    with subprocess.Popen(command, cwd=cwd) as child:
        # Ctrl+C reaches the child too, which may need time to undo what it has half written.
        usual = signal.signal(signal.SIGINT, signal.SIG_IGN)
        status = child.wait()
        signal.signal(signal.SIGINT, usual)
    if status:
        sys.exit(status if status > 0 else 128 - status)


def set_up(extras: str) -> None:
    """Install once, and again only when what is to be installed changes."""
    files = (ROOT / name for name in ("pyproject.toml", "hatch_build.py"))
    project = b"".join(map(Path.read_bytes, files)) + os.fsencode(ROOT)
    stamp = VENV / f"installed{extras}-{hashlib.sha256(project).hexdigest()[:12]}"
    if stamp.exists() and PYTHON.exists():
        return
    # Debian's Python cannot put pip into a new environment, but may have one of its own.
    own_pip = find_spec("ensurepip") is not None
    if not own_pip and not find_spec("pip"):
        sys.exit("This Python has no pip. On Debian or Ubuntu: sudo apt install python3-venv")
    print("Setting up .venv …", file=sys.stderr)
    shorten_path_file()  # An earlier install may have left Python unable to start.
    venv.create(VENV, with_pip=own_pip, symlinks=os.name != "nt")
    pip = [PYTHON, "-m", "pip"] if own_pip else [sys.executable, "-m", "pip", "--python", PYTHON]
    run(*map(str, pip), "install", "--quiet", "--editable", f".{extras}", cwd=ROOT)
    shorten_path_file()
    stamp.touch()
    # pip hides what hatch_build.py says.
    if not (ROOT / "runtime").is_dir():
        print(NO_RUNTIME, file=sys.stderr)


def shorten_path_file() -> None:
    """Make the editable install's path to the project relative, so that it is all ASCII.

    Before 3.12.4, Python reads that UTF-8 file in the locale's encoding. On Windows, a folder
    such as José would then not be found, or would stop Python from starting.
    """
    for file in VENV.rglob("*qmr_build.pth"):
        file.write_bytes(os.path.relpath(ROOT, file.parent).encode())


def main(arguments: "list[str]") -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("qmr needs Python 3.11 or later.")
    if arguments[:1] == ["test"]:
        set_up("[test,lint]")
        if "--no-browser" in arguments:
            arguments.remove("--no-browser")
            arguments += ["--ignore=tests/browser", "--ignore=tests/webkit"]
        elif "--quick" not in arguments and not any(map(shutil.which, BROWSERS)):
            run(PYTHON, "-m", "playwright", "install", "chromium")
        # The tests of publishing hold each request to GitHub's schemas, which come from npm.
        needs_schemas = "--quick" not in arguments and not (ROOT / "node_modules/@octokit").is_dir()
        if needs_schemas and (npm := shutil.which("npm")):
            run(npm, "ci", "--no-audit", "--no-fund", cwd=ROOT)
        run(
            PYTHON,
            "-m",
            "pytest",
            "--numprocesses=auto",
            "--dist=worksteal",
            *arguments[1:],
            cwd=ROOT,
        )
    else:
        set_up("")
        # -P, so that no file in the folder being checked is taken for a module.
        run(PYTHON, "-P", "-m", "qmr_build", *arguments)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
