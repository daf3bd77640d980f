"""A game: its kinds of entry, its checks and its charts."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import field
from enum import Enum, auto
from functools import cached_property
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from qmr_build.diagnostics import Code, Diagnostic
from qmr_build.model.entry import Entry
from qmr_build.model.names import key
from qmr_build.model.pack import Pack
from qmr_build.model.record import record
from qmr_build.model.reference import Ref

if TYPE_CHECKING:
    from qmr_build.model.check import Check
    from qmr_build.model.library import Library
    from qmr_build.model.view import View

E = TypeVar("E", bound=Entry)


class Role(Enum):
    """What a kind is to the players, by which a review tells the changes that need the GM."""

    PLAYED = auto()
    """Players play it, as they do a character or a party."""
    ALLY = auto()
    """It may join the players, who then have the use of all that it has."""
    HELD = auto()
    """Someone may have it, and its figures say what it does, as a race's do."""
    RULED_IN_WORDS = auto()
    """Its summary and description say what can be done with it, as a spell's do."""


class Group(Enum):
    """The groups of the menu, in its order, with their headings."""

    FOES = "Foes and plots"
    TABLE = "At the table"
    NOTES = "Notes"
    PLAYERS = "The players"
    WORLD = "The world"
    RULES = "The rules"


@record(eq=False)
class Kind(Generic[E]):
    path: str
    """It has `schemas/PATH.schema.json`, and may have `site/templates/kinds/PATH.html`."""
    plural: str
    entry_type: type[E]
    view: Callable[[E, Library], View[E]]
    implies: Callable[[E, Library], Iterable[Ref]] = lambda entry, library: ()
    """References that the schema cannot mark, such as the place in `Good Homeland: Kadink`."""
    stub: str = ""
    """What the shortest entry that passes has beside its kind and name."""
    subpages: tuple[str, ...] = ()
    """Pages under each entry's own, from the templates `kinds/PATH-NAME.html`."""
    rests_on: Callable[[E, Library], Iterable[Ref]] | None = None
    """For a sheet: the entries that its verdict depends on."""
    later: Callable[[E, Library], Iterable[E]] = lambda entry, library: ()
    """For a sheet: each that it becomes in play. A ruling that one of them needs is in use."""
    brings_about: Callable[[E, Library], Iterable[Diagnostic]] | None = None
    """For an entry that changes sheets: the faults of what it makes of them."""
    advice: Callable[[Ref, Library], str] = lambda ref, library: ""
    """A hint for a name of this kind that finds nothing."""
    annotation_adds: tuple[str, ...] = ()
    """Fields of its own that an annotation may have too. Its schema can then require no field."""
    secret_figures: tuple[str, ...] = ()
    """The lists among those that `combined` adds to the entry. Their items have `secret` and
    `pack`. Where a kind has any, only a secret annotation may have its `annotation_adds`."""
    borrows_names: bool = False
    """Entries are often named after others, so a name means one only if it means nothing else."""
    stands_in_for: str = ""
    """A field that takes only that kind and this one finds this one where that finds nothing."""
    judges_sheets: bool = False
    """Its entries decide whether a sheet is legal, as a race or an organisation does."""
    role: Role | None = None
    descriptive_fields: tuple[str, ...] = ()
    """Fields of its own that decide nothing in play, so that a change to one needs no GM."""
    aliases: tuple[str, ...] = ()
    """What else the table calls an entry of this kind, for search."""
    also_written: tuple[str, ...] = ()
    """Other words for it after `kind:`. Its schema has them as synonyms."""
    has_web: bool = False
    """Entries often have relations, so their pages keep a place for a GM's web of them."""
    group: Group = Group.WORLD
    """Where its list is in the menu. Its icon and colour are in `styles/base/icons.css`."""
    is_for_gm: bool = False
    """A player's menu leaves its list out. That hides nothing: only `secret` does."""

    @cached_property
    def name(self) -> str:
        return self.path.rpartition("/")[2]

    @property
    def public_annotation_adds(self) -> tuple[str, ...]:
        return () if self.secret_figures else self.annotation_adds


@record()
class Chart:
    title: str
    source: str
    columns: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    note: str = ""


@record()
class CheatSheet:
    id: str
    title: str
    summary: str
    charts: tuple[Chart, ...] = ()
    topics: tuple[str, ...] = ()
    """The rules of these topics follow the charts, each in one line."""
    keywords: tuple[str, ...] = ()
    """Words that someone might search for it by."""


@record()
class Tool:
    """A page of the game's own, from the template `tools/GAME/ID.html`."""

    id: str
    title: str
    summary: str
    view: Callable[[Library], object] = lambda library: None
    group: Group = Group.TABLE
    """Where it is in the menu. Its icon is in `styles/base/icons.css`."""
    is_for_gm: bool = False
    """A player's menu leaves it out."""
    aliases: tuple[str, ...] = ()
    """Other names, for search."""
    keywords: tuple[str, ...] = ()
    """Words that someone might search for it by."""
    leads_to: str = ""
    """The address of a form in the workshop, if the tool is that and has no template."""


def has_name(library: Library, entry: Entry, name: str, subject: object) -> bool:
    text = subject.text if isinstance(subject, Ref) else subject
    return isinstance(text, str) and key(text) == key(name)


@record(eq=False)
class System:
    id: str
    name: str
    kinds: tuple[Kind[Any], ...]
    checks: tuple[Check[Any], ...]
    notation_codes: tuple[Code, ...] = ()
    """Faults that its kinds raise while they are read."""
    requires: tuple[str, ...] = ()
    """What a pack requires when it does not say."""
    pack_schema: str = "pack"
    pack_type: type[Pack] = Pack
    """With `pack_schema`, what its house rules and rulings can say."""
    is_named: Callable[[Library, Entry, str, object], bool] = has_name
    """Whether a ruling's `quality` names one subject of a finding on an entry."""
    charts: Mapping[str, Chart] = field(default_factory=dict)
    cheat_sheets: tuple[CheatSheet, ...] = ()
    tools: tuple[Tool, ...] = ()
    scripts: Mapping[str, str] = field(default_factory=dict)
    """By the name of a kind that any game has, the script that this game adds to its pages."""
    data: Mapping[str, Callable[[Library], object]] = field(default_factory=dict)
    """JSON for its scripts, by file name within the game's own folder. To a `campaign.json`, the
    site adds where a new file goes."""
    home: Callable[[Library], object] | None = None
    """What its template `extras/GAME/home.html` leads the home page with, if it has one."""
    played: Callable[[Library], Mapping[Entry, Entry]] = lambda library: {}
    """The entries that play has changed, each with what it is today."""

    @cached_property
    def kind_words(self) -> dict[str, Kind[Any]]:
        """What each word that may follow `kind:` means."""
        return {word: kind for kind in self.kinds for word in (kind.name, *kind.also_written)}
