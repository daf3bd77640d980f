"""Doing independent jobs on two cores, with the same results and errors as on one."""

import mmap
import os
import pickle
import signal
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from typing import Any, TypeVar

from qmr_build.work import Work

T = TypeVar("T")

WORTH_SHARING = 250

_known: dict[int, object] = {}


def on_two_cores(
    work: Work[T], watched: Callable[[Work[T]], Iterable[Callable[[], T]]] = lambda it: it.jobs
) -> list[T]:
    """A runner: this process works from the first job and a copy from the last, until they meet.

    Whatever the copy does not send back is done here. That is how an error in the copy comes to be
    raised, and why its death loses nothing. `watched` passes the jobs on, and may show progress.
    """
    if work.size >= WORTH_SHARING and _can_fork():
        reading, writing = os.pipe()
        # How many jobs each has started. If both take the same one, it is only done twice.
        started = memoryview(mmap.mmap(-1, 16)).cast("q")
        copy = None
        with suppress(OSError):
            copy = os.fork()
        if copy == 0:
            _work_backwards(work, started, writing)
        os.close(writing)
        with os.fdopen(reading, "rb") as pipe:
            if copy:
                return _work_forwards(work, watched(work), copy, started, pipe.read)
    return [job() for job in watched(work)]


def _work_forwards(
    work: Work[T],
    jobs: Iterable[Callable[[], T]],
    copy: int,
    started: memoryview,
    receive: Callable[[], bytes],
) -> list[T]:
    results: list[T] = []
    theirs: dict[int, T] = {}
    try:
        for job in jobs:
            if len(results) + started[1] < len(work.jobs):
                started[0] += 1
                results.append(job())
        _known.update({id(it): it for it in work.known})
        unpickler = pickle.Unpickler(BytesIO(receive()))
        with suppress(EOFError, pickle.UnpicklingError):
            while True:
                number, theirs[number] = unpickler.load()
    finally:
        # After an error here, nothing may go on writing.
        os.kill(copy, signal.SIGKILL)
        os.waitpid(copy, 0)
        _known.clear()
    rest = range(len(results), len(work.jobs))
    return results + [theirs[it] if it in theirs else work.jobs[it]() for it in rest]


def _work_backwards(work: Work[Any], started: memoryview, pipe: int) -> None:
    try:
        parent, sent = os.getppid(), BytesIO()
        pickler = pickle.Pickler(sent, pickle.HIGHEST_PROTOCOL)
        pickler.dispatch_table = {type(it): _by_id for it in work.known}
        while started[0] + started[1] < len(work.jobs) and os.getppid() == parent:
            started[1] += 1
            number = len(work.jobs) - started[1]
            if work.can_be_sent(result := work.jobs[number]()):
                pickler.dump((number, result))
        with os.fdopen(pipe, "wb") as file:
            file.write(sent.getbuffer())
    finally:
        os._exit(0)


def _can_fork() -> bool:
    """Whether a second core can be used safely.

    macOS's own libraries do not survive a fork, nor does a lock that another thread holds.
    """
    if sys.platform != "linux" or len(os.sched_getaffinity(0)) < 2:
        return False
    # Where this signal is ignored, a copy that has ended cannot be waited for.
    if signal.getsignal(signal.SIGCHLD) != signal.SIG_DFL:
        return False
    return len(list(Path("/proc/self/task").glob("*"))) == 1


def _by_id(thing: object) -> tuple[Callable[[int], object], tuple[int]]:
    """Pickles an object as its address, which is the same in a copy of a process."""
    return _recalled, (id(thing),)


def _recalled(address: int) -> object:
    return _known[address]
