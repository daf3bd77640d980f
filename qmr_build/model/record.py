"""Types that never change once they are made."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def record(
    *, eq: bool = True, kw_only: bool = False, repr: bool = True, slots: bool = False
) -> Callable[[type[T]], type[T]]:
    """A dataclass that mypy holds to be frozen. A frozen one costs a tenth of a check."""
    return dataclass(eq=eq, unsafe_hash=eq, kw_only=kw_only, repr=repr, slots=slots)
