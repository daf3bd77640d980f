"""run.py, which sets the project up and then runs a command in it."""

import os
import runpy
import shutil
import signal
import subprocess
import sys
import venv

import pytest

from tests.helpers import ROOT

SLOW_TO_STOP = """
import sys, time
try:
    print("started", flush=True)
    time.sleep(60)
except KeyboardInterrupt:
    time.sleep(1)
    print("rolled back")
    sys.exit(130)
"""


@pytest.mark.skipif(os.name == "nt", reason="Windows has no process groups to signal")
def test_ctrl_c_lets_the_command_finish_undoing_its_work():
    # A shell that ran the tests in the background would have had them ignore Ctrl+C.
    script = (
        "import signal, sys, run; signal.signal(signal.SIGINT, signal.default_int_handler);"
        "run.run(sys.executable, '-c', sys.argv[1])"
    )
    command = [sys.executable, "-c", script, SLOW_TO_STOP]
    with subprocess.Popen(
        command, cwd=ROOT, stdout=subprocess.PIPE, text=True, start_new_session=True
    ) as process:
        assert process.stdout.readline() == "started\n"
        os.killpg(process.pid, signal.SIGINT)
        assert process.stdout.read() == "rolled back\n"
    assert process.returncode == 130


@pytest.mark.parametrize("installed_before", [False, True])
def test_a_checkout_may_have_a_path_that_the_locale_cannot_read(
    tmp_path, monkeypatch, installed_before
):
    root = tmp_path.resolve() / "José"
    (root / "qmr_build").mkdir(parents=True)
    for name in "run.py", "pyproject.toml", "hatch_build.py", "qmr_build/__init__.py":
        shutil.copy(ROOT / name, root / name)
    script = runpy.run_path(str(root / "run.py"))["set_up"].__globals__
    make = venv.create

    def python(code):
        """Under an ASCII locale, which fails on é as cp932 does on other letters."""
        env = {name: it for name, it in os.environ.items() if name != "PYTHONPATH"}
        command = [script["PYTHON"], "-P", "-c", code]
        subprocess.run(command, env=env | {"LC_ALL": "C"}, check=True)

    def create(folder, with_pip, **options):
        make(folder, **options)
        python("'where ensurepip would run'")

    def install(*command, cwd=None):
        """Writes what Hatchling does for an editable install."""
        packages = next(script["VENV"].rglob("site-packages"))
        (packages / "_editable_impl_qmr_build.pth").write_bytes(str(root).encode())

    if installed_before:
        make(script["VENV"])
        install()
    monkeypatch.setattr(venv, "create", create)
    script["run"] = install
    script["set_up"]("")
    python("import qmr_build")
