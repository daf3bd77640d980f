"""A character built by the rules."""

from collections.abc import Mapping
from dataclasses import field

from qmr_build.diagnostics import Span
from qmr_build.model import Prose, Ref
from qmr_build.model.names import key
from qmr_build.model.record import record
from qmr_build.systems.qmr.kinds.being import Being
from qmr_build.systems.qmr.kinds.race import Ability

ACTIVE = "active"


@record(kw_only=True)
class WrittenRace:
    """A race's name or, with `parents`, a halfbreed written out on the sheet."""

    span: Span
    name: str
    parents: tuple[Ref, ...] = ()
    strengths: tuple[Ability, ...] = ()
    weaknesses: tuple[Ability, ...] = ()


@record(kw_only=True)
class LevelUp:
    span: Span
    level: int
    organisation: Ref | None = None
    gained: tuple[str, ...] = ()
    note: Prose | None = None


@record(kw_only=True, eq=False, repr=False)
class Character(Being):
    race: WrittenRace
    level: int = 1
    player: str | None = None
    status: str = ACTIVE
    virtue: str | None = None
    vice: str | None = None
    fortune: int = 1
    favour: Mapping[Ref, int] = field(default_factory=dict)
    history: tuple[LevelUp, ...] = ()
    hooks: tuple[str, ...] = ()
    damage: Mapping[str, int] = field(default_factory=dict)

    @property
    def is_villain(self) -> bool:
        return "villain" in map(key, self.tags)

    @property
    def race_reference(self) -> Ref | None:
        """None for a halfbreed that is written out."""
        race = self.race
        if race.parents or "race" in self.origin.lost:
            return None
        return Ref(race.name, self.pack.id, ("race",), race.span, "Characters")
