"""Doing independent jobs on two cores, with the same results and errors as on one."""

import mmap
import os
import pickle
import signal
import sys
import threading
from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar

T = TypeVar("T")

WORTH_IT = 400
"""Entries or pages. With fewer, starting a second process costs more than it saves."""


def shared_out(
    jobs: Sequence[Callable[[], T]],
    size: int,
    progress: Callable[[Sequence[Any]], Iterable[Any]] = iter,
) -> list[T]:
    """This process works from the first job, and a copy of it from the last, until they meet.

    A result must be something that can be pickled, and a job must be safe to do twice: if the copy
    fails in any way its jobs are done again here, which is how its error comes to be raised.
    """
    if size < WORTH_IT or not _can_fork():
        return [job() for job in progress(jobs)]
    # How many each has started. If both take the same job it is only done twice.
    started = memoryview(mmap.mmap(-1, 16)).cast("q")
    reading, writing = os.pipe()
    try:
        copy = os.fork()
    except OSError:
        os.close(reading)
        os.close(writing)
        return [job() for job in progress(jobs)]
    if not copy:
        os.close(reading)
        _help(jobs, started, writing)
    os.close(writing)
    try:
        with os.fdopen(reading, "rb") as pipe:
            results: list[T] = []
            for job in progress(jobs):
                if len(results) + started[1] < len(jobs):
                    started[0] += 1
                    results.append(job())
            theirs = _results(pipe.read())
    finally:
        # After an error here, nothing may go on writing.
        os.kill(copy, signal.SIGKILL)
        os.waitpid(copy, 0)
    return results + [
        theirs[number] if number in theirs else jobs[number]()
        for number in range(len(results), len(jobs))
    ]


def _can_fork() -> bool:
    """macOS's own libraries do not survive a fork, nor does a lock that another thread holds."""
    if sys.platform != "linux":
        return False
    return threading.active_count() == 1 and len(os.sched_getaffinity(0)) > 1


def _help(jobs: Sequence[Callable[[], T]], started: memoryview, pipe: int) -> None:
    parent = os.getppid()
    try:
        results = {}
        while started[0] + started[1] < len(jobs) and os.getppid() == parent:
            started[1] += 1
            results[len(jobs) - started[1]] = jobs[len(jobs) - started[1]]()
        with os.fdopen(pipe, "wb") as file:
            pickle.dump(results, file, pickle.HIGHEST_PROTOCOL)
    finally:
        os._exit(0)


def _results(sent: bytes) -> dict[int, Any]:
    try:
        return pickle.loads(sent)  # type: ignore[no-any-return]
    except (EOFError, pickle.UnpicklingError):
        return {}
