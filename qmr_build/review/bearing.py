"""Which changes to an entry bear on what a character can do, and so belong at the review's top.

A field counts unless it is listed here as one that only describes, so a new field is never missed.
"""

from collections.abc import Iterator

from qmr_build.model import Entry, Library, Ref, Role
from qmr_build.model.changes import Change
from qmr_build.model.library import derived
from qmr_build.model.rewrite import rewritten

_HELD = (Role.HELD, Role.RULED_IN_WORDS)
WORDS = {"summary", "description", "facts"}
_DESCRIPTIVE = {
    *("name", "aliases", "keywords", "picture", "pictures", "source", "named_only", "gm_notes"),
    *("found_in", "base", "relations", "topic"),
}


def needs_gm(entry: Entry, change: Change, *, in_use: bool) -> bool:
    """Whether a change to one field needs the GM. `in_use` is `is_in_use`, before or after."""
    if change.field == "errata":
        return True
    if not change.field or change.field in (*_DESCRIPTIVE, *entry.kind.descriptive_fields):
        return False
    if change.field in WORDS:
        return in_use and is_ruled_in_words(entry)
    if change.is_prose:
        return in_use
    if change.field == "tags":
        return entry.kind.judges_sheets
    is_players_sheet = entry.kind.role is Role.PLAYED and bool(entry.kind.rests_on)
    return in_use or entry.kind.judges_sheets or is_players_sheet


def is_ruled_in_words(entry: Entry) -> bool:
    return entry.kind.role is Role.RULED_IN_WORDS


def is_in_use(library: Library, entry: Entry) -> bool:
    """Whether it is a rule, which everyone plays by, or is held by one of the players' side."""
    return entry.kind.name == "rule" or entry in holders(library)


@derived
def holders(library: Library) -> dict[Entry, list[Entry]]:
    """Finds who has each entry that can be held, among those that the players play.

    A party has whatever its allies have, and anyone has what is held by a thing that they hold.
    """
    found: dict[Entry, list[Entry]] = {}
    for holder in library.entries:
        if holder.kind.role is not Role.PLAYED or holder.pack.shipped:
            continue
        reached = [holder]
        for entry in reached:
            for target in filter(None, map(library.resolve, references(library, entry))):
                if target.kind.role in (*_HELD, Role.ALLY) and target not in reached:
                    reached.append(target)
        for entry in (it for it in reached if it.kind.role in _HELD):
            found.setdefault(entry, []).append(holder)
    return found


def references(library: Library, entry: Entry) -> Iterator[Ref]:
    """Yields the references in its figures, with those that sessions have added to them."""
    found: list[Ref] = []

    def note(field: str, value: object) -> object:
        if isinstance(value, Ref):
            found.append(value)
        return None if field in _DESCRIPTIVE else value

    rewritten(entry, note)
    yield from found
    yield from entry.kind.implies(entry, library)
