"""A folder of entries, with its credits and its GM's rulings."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from qmr_build.diagnostics import Span
from qmr_build.model.reference import Prose, Ref


@dataclass(frozen=True, kw_only=True)
class Ruling:
    span: Span
    entry: str
    reason: str
    quality: str | None = None
    starts_at: str | None = None
    extra_ranks: int = 0
    allow: str | None = None

    @property
    def effect(self) -> str:
        if self.starts_at:
            return f"{self.quality} may start at {self.starts_at}"
        if self.allow:
            return f"{self.allow} is allowed" + (f" for {self.quality}" if self.quality else "")
        return f"{self.extra_ranks} more to spend at the start"


@dataclass(frozen=True, kw_only=True, eq=False)
class Pack:
    id: str
    span: Span
    name: str
    system: str
    requires: tuple[str, ...]
    shipped: bool = False
    """It comes with qmr, and is not the project's own."""
    loose: bool = False
    """It stands in for the pack that a loose file lacks."""
    description: Prose | None = None
    authors: tuple[str, ...] = ()
    credit: Prose | None = None
    licence: Prose | None = None
    book: str | None = None
    unofficial: bool = False
    secret: bool = False
    house_rules: Mapping[str, int] = field(default_factory=dict)
    rulings: tuple[Ruling, ...] = ()
    references: tuple[Ref, ...] = ()
    incomplete: bool = False
    """Its pack.yml has a fault, so its house rules and rulings may not all be here."""

    @property
    def house_rules_in_words(self) -> list[str]:
        rules = self.house_rules.items()
        return [f"{name.replace('_', ' ')}: {str(value).lower()}" for name, value in rules]
