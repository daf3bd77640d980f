"""A full disk, a refusal or an interrupt: nothing is left behind, and there is no traceback."""

import errno
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from qmr_build.compiler import Compiler
from qmr_build.init import campaign
from qmr_build.review.git import GitError
from tests.helpers import QMR, tree

BLOCKS = "Eel\nStrengths: Good [+2] Teeth\n\nNewt\nStrengths: Good [+2] Tail\n"
# Each with the file at which it is made to fail: the last that it writes.
COMMANDS = {
    "new": (["new", "god", "Mirelda"], "mirelda.yml"),
    "import": (["import", "blocks.txt"], "newt.yml"),
    "init": (["init", "games/new/friday"], "entry.schema.json"),
    "init in a used folder": (["init", "used"], "entry.schema.json"),
}
each_command = pytest.mark.parametrize(("command", "last"), COMMANDS.values(), ids=list(COMMANDS))
posix = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such limit or shell")


HANG_UP = getattr(signal, "SIGHUP", signal.SIGINT)


@pytest.fixture(autouse=True)
def heeding_hang_ups():
    """Under `nohup` the signal would be ignored, by the tests and so by the commands too."""
    usual = signal.signal(
        HANG_UP, signal.default_int_handler if os.name == "nt" else signal.SIG_DFL
    )
    yield
    signal.signal(HANG_UP, usual)


@pytest.fixture
def folder(project):
    project.write("blocks.txt", BLOCKS)
    project.write("used/pages/mine.md", "Mine")
    (project.root / "used/content").mkdir()
    return project


def everything(folder):
    return set(folder.root.rglob("*")), tree(folder.root)


def raising(problem):
    def fail(*_):
        raise problem

    return fail


@each_command
@pytest.mark.parametrize(
    ("fail", "code", "said"),
    [
        (raising(OSError(errno.ENOSPC, "Full")), 2, "cannot be written, so nothing was: Full"),
        (raising(KeyboardInterrupt()), 1, "Aborted!"),
        (lambda: signal.raise_signal(signal.SIGTERM), 1, "Aborted!"),
        (lambda: signal.raise_signal(HANG_UP), 1, "Aborted!"),
    ],
    ids=["full disk", "interrupt", "told to stop", "terminal closed"],
)
def test_a_failure_leaves_nothing(folder, monkeypatch, command, last, fail, code, said):
    before, real = everything(folder), Path.open

    def open_then_fail(path, mode="r", *arguments, **options):
        if (path.name, mode) == (last, "xb"):
            real(path, mode).close()
            fail()
        return real(path, mode, *arguments, **options)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", open_then_fail)
        result = folder.qmr(*command)
    assert (result.exit_code, said in result.stderr) == (code, True)
    assert everything(folder) == before
    assert folder.qmr(*command).exit_code == 0


@posix
@each_command
def test_a_real_write_that_is_cut_short(folder, command, last):
    before = everything(folder)
    result = folder.run("sh", "-c", 'ulimit -f 0; exec "$@"', "sh", *QMR, *command)
    assert (result.returncode, "File too large" in result.stderr) == (2, True)
    assert everything(folder) == before


def test_a_folder_that_is_refused(folder, monkeypatch):
    before, real = everything(folder), Path.mkdir
    refuse = raising(PermissionError(errno.EACCES, "Permission denied"))
    monkeypatch.setattr(
        Path, "mkdir", lambda it, **how: refuse() if it.name == "pages" else real(it, **how)
    )
    assert "Permission denied" in folder.qmr("init", "games/friday").stderr
    assert everything(folder) == before


def test_an_interrupt_while_the_new_file_is_checked(folder, monkeypatch):
    before, real = everything(folder), Compiler.compile
    stop = raising(KeyboardInterrupt())
    monkeypatch.setattr(Compiler, "compile", lambda it, new: stop() if new else real(it))
    assert folder.qmr("new", "god", "Mirelda").exit_code == 1
    assert everything(folder) == before


@pytest.mark.parametrize("problem", [GitError("no space"), KeyboardInterrupt()], ids=repr)
def test_half_a_repository_is_removed(folder, monkeypatch, problem):
    def half_init(*_):
        folder.write("used/.git/config", "")
        raise problem

    before = everything(folder)
    monkeypatch.setattr(campaign, "git", half_init)
    assert folder.qmr("init", "used").exit_code != 0
    assert everything(folder) == before


def test_an_init_that_was_killed_can_be_run_again(folder):
    assert folder.qmr("init", "game").exit_code == 0
    whole = tree(folder.root / "game")
    (folder.root / "game/pages/about.md").unlink()
    folder.write("game/mkdocs.yml", b"")
    assert folder.qmr("init", "game").exit_code == 0
    assert tree(folder.root / "game") == whole


def test_two_imports_at_once_lose_nothing(folder):
    blocks = (f"Eel {number}\nStrengths: Good [+2] Teeth\n" for number in range(60))
    folder.write("eels.txt", "\n".join(blocks))
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    both = [subprocess.Popen([*QMR, "import", "eels.txt"], cwd=folder.root, **quiet) for _ in "ab"]
    assert sorted(it.wait() for it in both) == [0, 1]
    assert len(tree(folder.root / "content/tuesday/creatures")) == 60


def test_a_campaign_can_do_without_git(folder, monkeypatch):
    monkeypatch.setenv("PATH", "")
    assert folder.qmr("init", "used").exit_code == 0
    assert (folder.root / "used/mkdocs.yml").exists()


@pytest.mark.parametrize("command", ["export", "check", "--help", "new god Mirelda", "init game"])
def test_output_to_a_closed_pipe(folder, command):
    before = everything(folder)
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as pipe:
        streams = {"capture_output": False, "stdout": pipe, "stderr": subprocess.PIPE}
        result = folder.run(*QMR, *command.split(), **streams)
    (line,) = result.stderr.splitlines()
    assert line.startswith("Error: standard output cannot be written: ")
    assert (result.returncode, everything(folder)) == (2, before)


@posix
@pytest.mark.parametrize(
    ("script", "reason"),
    [('ulimit -f 1; exec "$@" > out', "File too large"), ('exec "$@" >&-', "it is closed")],
)
def test_output_that_is_cut_short_or_closed(folder, script, reason):
    result = folder.run("sh", "-c", script, "sh", *QMR, "export")
    assert result.returncode == 2
    assert result.stderr == f"Error: standard output cannot be written: {reason}\n"
