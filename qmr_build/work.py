"""A long job in independent parts, which whoever runs the compiler may share out."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, Protocol, TypeVar

T = TypeVar("T")


@dataclass
class Work(Generic[T]):
    """Each job must be safe to do twice, and in a copy of this process."""

    label: str
    jobs: Sequence[Callable[[], T]]
    size: int
    """How many entries or pages it is as much work as."""
    can_be_sent: Callable[[T], bool] = lambda result: True
    """Whether a result can be pickled with nothing lost."""
    known: Sequence[object] = ()
    """Objects that results may hold, and that must not be copied."""


class Runner(Protocol):
    def __call__(self, work: Work[T], /) -> list[T]:
        """Does the jobs, and gives their results in order."""


def in_turn(work: Work[T]) -> list[T]:
    """The plain runner, which does one job after another."""
    return [job() for job in work.jobs]
