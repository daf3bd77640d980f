"""The frozen type of each kind of entry."""

from collections.abc import Mapping
from dataclasses import field

from qmr_build.diagnostics import Span
from qmr_build.model import Entry, Prose, Ref
from qmr_build.model.changes import ORDERED
from qmr_build.model.names import key
from qmr_build.model.record import record


@record(kw_only=True)
class Membership:
    span: Span
    cult: Ref
    rank: str | None = None


@record(kw_only=True, eq=False, repr=False)
class Sheet(Entry):
    """A creature or a character."""

    characteristics: Mapping[str, int] = field(default_factory=dict)
    hit_points: int | None = None
    magic_points: int | None = None
    damage_modifier: str | None = None
    movement: int | None = None
    skills: Mapping[str, int] = field(default_factory=dict)
    battle_magic: tuple[str, ...] = ()
    divine_magic: tuple[str, ...] = ()
    cults: tuple[Membership, ...] = ()
    found_in: tuple[Ref, ...] = ()

    def skill(self, name: str) -> int:
        return next((n for written, n in self.skills.items() if key(written) == key(name)), 0)


@record(kw_only=True)
class CultRank:
    name: str
    requires: Mapping[str, int] = field(default_factory=dict)
    note: Prose | None = None


@record(kw_only=True, eq=False, repr=False)
class Organisation(Entry):
    type: str | None = None
    base: Ref | None = None
    skills: tuple[str, ...] = ()
    religion_skill: str | None = None
    battle_magic: tuple[str, ...] = ()
    divine_magic: tuple[str, ...] = ()
    ranks: tuple[CultRank, ...] = field(default=(), metadata=ORDERED)
