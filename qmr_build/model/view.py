"""An entry as readers get it. A kind overrides what it has to add."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import fields, is_dataclass
from random import Random
from typing import Any, ClassVar, Generic, Literal, NamedTuple, TypeVar

from qmr_build.diagnostics import Span
from qmr_build.diagnostics.wording import capitalised
from qmr_build.model.changes import Change, Earlier, field_changes
from qmr_build.model.entry import Entry, Picture
from qmr_build.model.library import Library
from qmr_build.model.record import record
from qmr_build.model.reference import Attachment, Notated, Prose, Ref

E = TypeVar("E", bound=Entry)
Part = str | Prose | Entry | Ref
Value = Part | tuple[Part, ...]
"""One thing, or a thing and what there is to say about it."""

_BOOKKEEPING = {"kind", "pack", "origin"}
_COMMON = {field.name for field in fields(Entry)}


def remarked(first: Part, *remarks: Part | None) -> Value:
    return first, *(remark for remark in remarks if remark)


class Possession(NamedTuple):
    """Something that an entry has, and can be found by."""

    names: tuple[str, ...]
    label: str
    strength: int
    """Those who have more of it are listed first."""


class Facet(NamedTuple):
    """One value that an index can be filtered by."""

    name: str
    value: str
    order: int = 0
    """Among the facet's values. Those with the same order are alphabetical."""
    degree: str = ""
    """Words for how much of it the entry has, such as a rank. Such a facet can be typed."""
    entry: Entry | None = None
    """What the value names. It is then found by that entry's aliases and keywords too."""
    is_implied: bool = False
    """It follows from another value, so a filter finds it and a column leaves it out."""
    is_all_over: bool = False
    """The value is a place, and the entry is found in every part of it."""
    is_secret: bool = False
    """The entry has it only by a secret."""


class Measure(NamedTuple):
    """A figure that an index can be sorted and bounded by."""

    number: int
    words: str = ""
    """What a column shows, where the number alone would mislead. It has no spaces."""
    is_secret: bool = False
    """The players see another figure."""


class Column(NamedTuple):
    """One column of an index's table, after the names."""

    name: str
    """That of one of the view's facets or measures, unless it `shows` something else."""
    heading: str = ""
    """Words to head it with, if not its name."""
    shows: Literal["value", "modifier", "line", "summary"] = "value"
    """A `modifier` is a measure with its sign."""


SUMMARY = Column("Summary", shows="summary")


class Loophole(NamedTuple):
    """Something about an entry that could let a sheet through, for a reviewer to see."""

    text: str
    about: object = None
    """What makes it the same loophole after a rename, where its text would not."""


class Fact(NamedTuple):
    label: str
    values: Sequence[Value]
    itemised: bool = False
    """Each value wants a line of its own."""
    is_spoiler: bool = False
    """Search finds its values, and shows only its label."""


@record(eq=False)
class View(Generic[E]):
    entry: E
    library: Library

    summary_answers: ClassVar[bool] = False
    """Someone who searches for it wants its summary, more than its figures."""

    line_waits: ClassVar[bool] = False
    """Its line in search results comes with the full text, to keep the first download small."""

    columns: ClassVar[Sequence[Column]] = (Column("Details", shows="line"), SUMMARY)
    """What its index shows at a desk. A column that no entry fills is left out."""

    later_facets: ClassVar[Sequence[Facet]] = ()
    """Values that the game's script gives to an index's rows, as a build cannot afford to."""

    def line(self) -> str:
        """Its figures in one line, for lists and search results."""
        return ""

    def is_listed(self) -> bool:
        """Whether it is in its kind's index. Search and its pack's page lead to it anyway."""
        return True

    def group(self) -> str:
        """The heading that it comes under in its kind's index."""
        return ""

    def order(self) -> int:
        """Its place in a list, from 1. Those with the same go by name."""
        return 0

    def facets(self) -> Iterable[Facet]:
        return ()

    def measures(self) -> Mapping[str, Measure]:
        return {}

    def possessions(self) -> Iterable[Possession]:
        return ()

    def gains(self) -> Iterable[str]:
        """What it has that a session may have given it, in words that are no entry's name."""
        return ()

    def cast(self) -> Iterable[Entry]:
        """Those in it, for the web of relations that its page draws."""
        return ()

    def wants(self) -> Prose | None:
        """What it is after, which a web shows under its name."""
        return None

    def gm_notes(self) -> Iterable[tuple[str, Prose]]:
        """Those that are in its own fields, each with the part that it is about."""
        return ()

    def pictures(self) -> Iterable[tuple[str, Picture]]:
        """Those that are in its own fields, each with the part that it shows."""
        return ()

    def scene_names(self) -> Sequence[str]:
        """What a map's pin may lead to within it. On its page, the first has the id `scene-1`."""
        return ()

    def rolls(self, random: Random) -> Iterable[str]:
        """What `qmr roll` prints for it."""
        return ()

    def loopholes(self) -> Iterable[Loophole]:
        return ()

    def changes(self, before: Earlier | None) -> Iterable[Change]:
        """What has changed, in the game's words. For a new entry, only what needs the GM."""
        return field_changes(self, before.view) if before else ()

    def undone(self) -> Iterable[Change]:
        """What removing it takes back from other entries."""
        return ()

    def ledger_facts(self) -> Iterable[Fact]:
        """How a sheet was paid for."""
        return ()

    def facts(self) -> Iterator[Fact]:
        """Its own fields, for formats that have no template."""
        for field in fields(self.entry):
            value = getattr(self.entry, field.name)
            if field.name not in _COMMON and value and value is not True:
                values = value if isinstance(value, tuple) else (value,)
                label = field.name.replace("_", " ").capitalize()
                yield Fact(label, [v if isinstance(v, Prose | Ref) else str(v) for v in values])

    def searchable(self) -> Iterator[Fact]:
        """What search reads, and may show, beside the fields that every entry has."""
        return self.facts()

    def as_shown(self) -> E:
        """Gives the entry without any words that the site does not show, for the site's source."""
        return self.entry

    def export(self) -> dict[str, Any]:
        """Everything about it as JSON."""
        head = {"kind": self.entry.kind.name, "pack": self.entry.pack.id}
        if self.entry.type_as_written:
            head["type_as_written"] = self.entry.type_as_written
        return head | self.plain(self.entry)  # type: ignore[no-any-return]

    def type_in_words(self, meant: str) -> str:
        """Gives a type that the rules depend on, after any words written for it: Gang (guild)."""
        written = self.entry.type_as_written
        return f"{capitalised(written)} ({meant})" if written else capitalised(meant)

    def name_of(self, ref: Ref) -> str:
        return self.library.name_of(ref)

    def found(self, refs: Iterable[Ref]) -> list[Entry]:
        return [entry for entry in map(self.library.resolve, refs) if entry]

    def plain(self, value: object) -> Any:
        """Any part of an entry as JSON. A reference becomes its target's name."""
        if isinstance(value, Ref):
            return self.name_of(value)
        if isinstance(value, Prose | Notated):
            return value.text
        if is_dataclass(value):
            parts = ((field.name, getattr(value, field.name)) for field in fields(value))
            return {
                name.rstrip("_"): self.plain(part)
                for name, part in parts
                if name not in _BOOKKEEPING and not isinstance(part, Span | Attachment | None)
            }
        if isinstance(value, Mapping):
            return {self.plain(name): self.plain(part) for name, part in value.items()}
        if isinstance(value, tuple | list):
            return [self.plain(item) for item in value]
        return value
