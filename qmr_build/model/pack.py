"""A folder of entries, with its credits. A game adds its own house rules and rulings to these."""

from __future__ import annotations

from dataclasses import fields
from pathlib import Path
from typing import TYPE_CHECKING

from qmr_build.diagnostics import Diagnostic, Span
from qmr_build.model.record import record
from qmr_build.model.reference import Attachment, Prose, Ref

if TYPE_CHECKING:
    from qmr_build.model.entry import Picture


@record(kw_only=True)
class HouseRules:
    """A game's type has a field for each, which is None where the book stands."""

    def stated(self) -> dict[str, int]:
        values = {field.name: getattr(self, field.name) for field in fields(self)}
        return {name: value for name, value in values.items() if value is not None}

    def in_words(self) -> list[str]:
        rules = self.stated().items()
        return [f"{name.replace('_', ' ')}: {str(value).lower()}" for name, value in rules]


@record(kw_only=True)
class Ruling:
    """An exception for one entry. In any game it may lift a check."""

    span: Span
    entry: str
    reason: str
    quality: str | None = None
    allow: str | None = None

    @property
    def effect(self) -> str:
        return f"{self.allow} is allowed" + (f" for {self.quality}" if self.quality else "")

    def flaw(self) -> tuple[str, str] | None:
        """A message and a hint, if it does not say clearly what it grants."""
        return None if self.allow else ("this ruling grants nothing", "add `allow: CODE`")


@record(kw_only=True, eq=False)
class Pack:
    id: str
    span: Span
    name: str
    system: str
    requires: tuple[str, ...]
    format: int = 1
    shipped: bool = False
    """It comes with qmr, and is not the project's own."""
    loose: bool = False
    """It stands in for the pack that a loose file lacks."""
    description: Prose | None = None
    picture: Picture | None = None
    authors: tuple[str, ...] = ()
    credit: Prose | None = None
    licence: Prose | None = None
    book: str | None = None
    unofficial: bool = False
    guest: bool = False
    """It is another group's, as one from `qmr add` is."""
    secret: bool = False
    house_rules: HouseRules = HouseRules()
    rulings: tuple[Ruling, ...] = ()
    references: tuple[Ref, ...] = ()
    attachments: tuple[Attachment, ...] = ()
    """The pictures that its pack.yml uses."""
    faults: tuple[Diagnostic, ...] = ()
    """Those of its pack.yml. With any, its house rules and rulings may not all be here."""

    @property
    def is_ours(self) -> bool:
        """Whether this project's writers write it."""
        return not (self.shipped or self.guest)

    @property
    def folder(self) -> Path:
        return self.span.source.path.parent
