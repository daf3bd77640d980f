"""A stat block's lines, before they are read as Qualities."""

from dataclasses import dataclass, field

from qmr_build.importer.asides import Aside
from qmr_build.systems.qmr.importer.pieces import Label, Piece

LISTS = ("strengths", "weaknesses", "props")


@dataclass
class Field:
    label: Label
    line: int
    text: str
    """In a list, a line break comes only between Qualities."""
    is_labelled: bool = True


@dataclass
class Block:
    line: int
    name: str = ""
    level: int = 0
    is_sure: bool = False
    """Its name is labelled, or shares a line with its first label."""
    is_sentence: bool = False
    """Its name may be only a short sentence."""
    fields: list[Field] = field(default_factory=list)
    prose: list[Piece] = field(default_factory=list)
    loose: list[Piece] = field(default_factory=list)
    page_numbers: list[Piece] = field(default_factory=list)
    guesses: list[Piece] = field(default_factory=list)
    """Lines of a few words that were taken for the end of a wrapped Quality."""
    doubt: tuple[int, str] | None = None
    asides: list[Aside] = field(default_factory=list)
    """What was marked as the GM's, and taken out before the block was read."""
    follows_a_secret: bool = False
    """The block above is secret, and a doubt about this one may quote it."""

    @property
    def is_secret(self) -> bool:
        return any(it.hides for it in self.asides)

    @property
    def awaits_qualities(self) -> bool:
        return bool(self.name) and not self.has(*LISTS)

    def has(self, *names: str) -> bool:
        return any(it.label.field in names for it in self.fields)

    def has_label(self, label: Label) -> bool:
        return any(it.label.row == label.row for it in self.fields)

    def suspect(self, line: int, why: str) -> None:
        self.doubt = self.doubt or (line, why)
