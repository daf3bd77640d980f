"""What every entry has, whatever its kind."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any

from qmr_build.diagnostics import Diagnostic, Span
from qmr_build.model.names import id_of
from qmr_build.model.pack import Pack
from qmr_build.model.record import record
from qmr_build.model.reference import Attachment, Prose, Ref

if TYPE_CHECKING:
    from qmr_build.model.system import Kind


@record(slots=True)
class Origin:
    """How an entry was written."""

    keys: Mapping[str, Span]
    values: Mapping[str, Span]
    references: tuple[Ref, ...]
    lost: frozenset[str]
    """Fields that had a fault, and are here in part or not at all."""
    faults: tuple[Diagnostic, ...]
    """All that was found wrong as it was read."""
    has_secret_parts: bool
    """`gm_notes` at any depth, or a part with `secret: true`."""
    attachments: tuple[Attachment, ...]
    words: Mapping[str, str]
    """By field, what was written in place of a choice, such as `town` for `settlement`."""
    written: Entry | None = None
    """The entry as its file has it, where this is what play has made of it."""


@record(kw_only=True)
class Picture:
    span: Span
    file: str
    alt: str | None = None
    credit: str | None = None
    secret: bool = False
    attachment: Attachment


@record(kw_only=True)
class Relation:
    span: Span
    stance: str
    with_: Ref | None = None
    god: Ref | None = None
    organisation: Ref | None = None
    note: Prose | None = None
    secret: bool = False

    @property
    def other(self) -> Ref | None:
        return self.with_ or self.god or self.organisation


@record(kw_only=True, eq=False)
class Entry:
    """A kind's type adds a field for each that its schema adds."""

    kind: Kind[Any]
    pack: Pack
    origin: Origin
    id: str
    name: str
    former_ids: tuple[str, ...] = ()
    aliases: tuple[str, ...] = ()
    keywords: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()
    summary: Prose | None = None
    description: Prose | None = None
    facts: Mapping[str, Prose] | None = None
    """The writer's own fields, by their labels."""
    picture: Picture | None = None
    pictures: tuple[Picture, ...] = ()
    relations: tuple[Relation, ...] = ()
    source: str | None = None
    named_only: bool = False
    errata: Prose | None = None
    gm_notes: Prose | None = None
    secret: bool = False
    annotates: str | None = None

    @cached_property
    def address(self) -> str:
        return f"{self.pack.id}/{self.kind.plural}/{self.id}"

    @property
    def former_addresses(self) -> list[str]:
        ids = dict.fromkeys(id_of(name, self.kind.name) for name in self.former_ids)
        return [f"{self.pack.id}/{self.kind.plural}/{old}" for old in ids if old and old != self.id]

    @property
    def all_pictures(self) -> tuple[Picture, ...]:
        return (self.picture, *self.pictures) if self.picture else self.pictures

    @property
    def known_as(self) -> tuple[str, ...]:
        """All that a reference may call it."""
        return self.name, self.id, *self.aliases, *self.former_ids

    @property
    def own_facts(self) -> list[tuple[str, Prose]]:
        """The labels and texts of its `facts`, less any that held only a comment."""
        return [it for it in self.facts.items() if it[1].text.strip()] if self.facts else []

    @property
    def type_as_written(self) -> str:
        """The writer's own words for its `type`, or nothing if they wrote one of the choices."""
        return self.origin.words.get("type", "")

    def repeats(self, other: Entry) -> bool:
        """Whether it records the same event as `other`, which its kind's own check reports."""
        return False

    def at(self, field: str = "name") -> Span:
        """Where a field's value is written, or the entry's name if it has no such field."""
        return self.origin.values.get(field) or self.origin.values["name"]

    def at_key(self, field: str) -> Span:
        return self.origin.keys.get(field) or self.at()

    def __repr__(self) -> str:
        return f"<{self.address}>"
