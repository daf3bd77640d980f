"""An entry as readers get it. A kind overrides what it has to add."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, fields, is_dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from qmr_build.diagnostics import Span
from qmr_build.model.entry import Entry
from qmr_build.model.library import Library
from qmr_build.model.reference import Prose, Ref

E = TypeVar("E", bound=Entry)
Part = str | Prose | Entry | Ref
Value = Part | tuple[Part, ...]
"""One thing, or a thing and what there is to say about it."""

_BOOKKEEPING = {"kind", "pack", "origin"}
_COMMON = {field.name for field in fields(Entry)}


class Fact(NamedTuple):
    label: str
    values: Sequence[Value]
    itemised: bool = False
    """Each value wants a line of its own."""


@dataclass(frozen=True, eq=False)
class View(Generic[E]):
    entry: E
    library: Library

    def line(self) -> str:
        """Its figures in one line, for lists and search results."""
        return ""

    def group(self) -> str:
        """The heading that it comes under in its kind's index."""
        return ""

    def facts(self) -> Iterator[Fact]:
        """Its own fields, for formats that have no template."""
        for field in fields(self.entry):
            value = getattr(self.entry, field.name)
            if field.name not in _COMMON and value and value is not True:
                values = value if isinstance(value, tuple) else (value,)
                label = field.name.replace("_", " ").capitalize()
                yield Fact(label, [v if isinstance(v, Prose | Ref) else str(v) for v in values])

    def export(self) -> dict[str, Any]:
        """Everything about it as JSON."""
        head = {"kind": self.entry.kind.name, "pack": self.entry.pack.id}
        return head | self.plain(self.entry)  # type: ignore[no-any-return]

    def name_of(self, ref: Ref) -> str:
        target = self.library.resolve(ref)
        return target.name if target else ref.text

    def plain(self, value: object) -> Any:
        """Any part of an entry as JSON. A reference becomes its target's name."""
        if isinstance(value, Ref):
            return self.name_of(value)
        if isinstance(value, Prose):
            return value.text
        if is_dataclass(value):
            parts = ((field.name, getattr(value, field.name)) for field in fields(value))
            return {
                name: self.plain(part)
                for name, part in parts
                if name not in _BOOKKEEPING and part is not None and not isinstance(part, Span)
            }
        if isinstance(value, Mapping):
            return {self.plain(name): self.plain(part) for name, part in value.items()}
        if isinstance(value, tuple | list):
            return [self.plain(item) for item in value]
        return value
