"""run.py, which sets the project up and then runs a command in it."""

import os
import signal
import subprocess
import sys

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
