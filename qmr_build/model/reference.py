"""The ways in which one entry names another, or a file: a field, and a link in prose."""

from collections.abc import Mapping
from dataclasses import field
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from qmr_build.diagnostics import Span
from qmr_build.markup.links import link_label, with_links_replaced
from qmr_build.model.record import record


class Missing(Enum):
    """What it means when a reference finds nothing."""

    WRONG = auto()
    INVENTED = auto()
    """A player may have made it up."""
    UNWRITTEN = auto()
    """It is a link in prose, whose subject may still be written."""
    FINE = auto()


@record(slots=True)
class Ref:
    text: str
    pack: str
    kinds: tuple[str, ...]
    """The kinds that it may find. None at all means any."""
    span: Span
    backlink: str | None = None
    """The heading under which the target's page lists the entry that refers to it."""
    missing: Missing = Missing.WRONG
    private: bool = False
    """It stands in a secret part of its entry, such as `gm_notes`."""
    in_prose: bool = False


class Attachment(NamedTuple):
    """A picture or another file, which is published only with what uses it."""

    file: Path
    name: str
    """Its path from the top of its pack, or of the notes' folder."""
    private: bool = False
    """It is used in a secret part of its entry."""


@record(slots=True)
class Prose:
    """Markdown without its comments, whose links are looked up from `pack`."""

    text: str
    pack: str
    span: Span | None = field(default=None, compare=False)
    attachments: Mapping[str, Attachment] = field(default_factory=dict, compare=False)
    """By what the text calls them."""
    in_note: bool = False
    keeps_breaks: bool = False
    """It is from a Markdown file, where a line's end is mostly meant."""

    @property
    def unlinked(self) -> str:
        """The Markdown with each link replaced by its words."""
        return with_links_replaced(self.text, link_label)


@record(kw_only=True, eq=False)
class Notated:
    """Text in a notation of its own. A subclass parses it in `read(span, text)`."""

    span: Span
    text: str

    def __str__(self) -> str:
        return self.text
