"""What search reads: a small file of names first, and the full text after it."""

import re
from collections.abc import Iterator
from typing import Any

from qmr_build.model import Entry, Library, Prose, Ref
from qmr_build.model.library import derived
from qmr_build.model.view import Part
from qmr_build.render import prose
from qmr_build.render.listing import sections, systems_in_use


@derived
def _runs(library: Library, only_secrets: bool) -> dict[tuple[str, str], list[Entry]]:
    """Entries by pack and kind, in the order that settles a tie between two matches."""
    systems = [system.id for system in systems_in_use(library)]
    runs: dict[tuple[str, str], list[Entry]] = {}
    for system in systems:
        for section in sections(library):
            for entry in section.entries:
                if entry.pack.system == system and (entry.secret or not only_secrets):
                    runs.setdefault((entry.pack.id, section.plural), []).append(entry)
    return runs


def names(library: Library, *, only_secrets: bool = False) -> list[dict[str, Any]]:
    """Columns rather than rows: like beside like is a fifth smaller once compressed."""
    main_system = next((system.id for system in systems_in_use(library)), None)
    return [
        {
            "path": f"{pack}/{plural}/",
            "kind": entries[0].kind.name,
            "pack": "Secret" if only_secrets else entries[0].pack.name,
            "guest": entries[0].pack.system != main_system,
            "names": [entry.name for entry in entries],
            "ids": [_unless_evident(entry) for entry in entries],
            "aliases": [aliases(library, entry) for entry in entries],
            "moved": {old: entry.id for entry in entries for old in entry.former_addresses},
            "lines": [_line(library, entry) for entry in entries],
        }
        for (pack, plural), entries in _runs(library, only_secrets).items()
    ]


def full_text(library: Library, *, only_secrets: bool = False) -> dict[str, Any]:
    """Entries are numbered as `names` lists them."""
    entries = [entry for run in _runs(library, only_secrets).values() for entry in run]
    owners: dict[tuple[str, ...], dict[int, tuple[int, str]]] = {}
    for number, entry in enumerate(entries):
        for thing in library.view(entry).possessions():
            owners.setdefault(thing.names, {}).setdefault(number, (thing.strength, thing.label))
    return {
        "text": [" ".join(filter(None, _words(library, entry))) for entry in entries],
        "possessions": [
            {
                "names": names,
                "owners": [
                    [number, label]
                    for number, (_, label) in sorted(have.items(), key=lambda it: -it[1][0])
                ],
            }
            for names, have in owners.items()
        ],
    }


def aliases(library: Library, entry: Entry) -> list[str]:
    return [alias for part in (entry, *library.annotations(entry)) for alias in part.aliases]


def _unless_evident(entry: Entry) -> str:
    """Most ids are the name in lower case with hyphens, which the script can work out."""
    evident = entry.name.isascii() and entry.id == re.sub(" ", "-", entry.name.lower())
    return "" if evident else entry.id


def _line(library: Library, entry: Entry) -> str:
    view = library.view(entry)
    summary = prose.plain(entry.summary)
    return (summary or view.line()) if view.summary_answers else (view.line() or summary)


def _words(library: Library, entry: Entry) -> Iterator[str]:
    for part in (entry, *library.annotations(entry)):
        yield from map(prose.plain, (part.summary, part.description, part.errata, part.gm_notes))
        yield from part.tags
    for value in library.view(entry).searchable():
        yield _text(value)


def _text(part: Part) -> str:
    if isinstance(part, Prose):
        return prose.plain(part)
    return part.name if isinstance(part, Entry) else part.text if isinstance(part, Ref) else part
