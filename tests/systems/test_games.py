"""What holds for every game's folder."""

import subprocess
import sys

from tests.helpers import ROOT


def modules_after_importing(*names):
    code = f"import sys, {', '.join(names)}; print(*sys.modules)"
    printed = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True)
    return printed.split()


def test_loading_the_games_leaves_out_what_only_one_command_needs():
    loaded = modules_after_importing("qmr_build.systems")
    parts = {part for name in loaded if name.startswith("qmr_build.") for part in name.split(".")}
    assert "qmr" in parts
    assert parts & {"importer", "commands", "forecast"} == set()
