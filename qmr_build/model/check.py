"""A check: a pure function from an entry to what is wrong with it."""

from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

from qmr_build.diagnostics import Code, Finding
from qmr_build.model.entry import Entry
from qmr_build.model.library import Library
from qmr_build.model.record import record

E = TypeVar("E", bound=Entry)
CheckFunction = Callable[[E, Library], Iterable[Finding]]


@record()
class Check(Generic[E]):
    code: Code
    on: type[E]
    run: CheckFunction[E]
    allowable: bool
    """A ruling may lift it."""


def check(
    code: str, on: type[E], *, rule: str | None = None, allowable: bool = True
) -> Callable[[CheckFunction[E]], Check[E]]:
    """Make a check of a function. Its docstring is its page of the manual: see `Code`."""
    return lambda run: Check(Code(code, run.__doc__ or "", rule), on, run, allowable)
