"""What search reads: a small file of names first, and the full text after it."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from qmr_build.kinds.relations import relations_fact
from qmr_build.model import Entry, Fact, Library, Note, Prose, Ref
from qmr_build.model.grouping import grouped
from qmr_build.model.library import derived
from qmr_build.model.view import Possession, Value
from qmr_build.render import prose
from qmr_build.render.listing import by_name, sections, systems_in_use
from qmr_build.render.search_pages import ANY_GAME, Findable, FoundPage, PageRun

SHARDS = 16
_SPACES = re.compile(r"[^\S\v]+")


def shard_name(shard: int) -> str:
    return f"{shard}-text.json"


@derived
def _runs(library: Library) -> list[list[Entry]]:
    """Groups the entries by pack, kind and secrecy, in the order that settles a tie in search.

    A campaign's own entries come before those of guests and of qmr. Notes come last.
    """
    entries = [
        entry
        for system in systems_in_use(library)
        for section in sections(library)
        for entry in section.entries
        if entry.pack.system == system.id
    ]
    runs = grouped(((it.pack.id, it.kind.plural, it.secret), it) for it in entries)
    notes = grouped((it.secret, it) for it in by_name(library.notes))
    return [*sorted(runs.values(), key=lambda run: not run[0].pack.is_ours), *notes.values()]


def names(library: Library, pages: Findable) -> list[dict[str, Any]]:
    """Columns rather than rows: like beside like is a fifth smaller once compressed."""
    main_system = _main_system(library)
    of_entries = [
        {
            **_shared_by_run(entries[0], main_system),
            "names": [entry.name for entry in entries],
            "ids": [_unless_evident(entry) for entry in entries],
            "aliases": [aliases(library, entry) for entry in entries],
            "moved": {old: entry.id for entry in entries for old in entry.former_addresses},
            "lines": [_line(library, entry) for entry in entries],
        }
        for entries in _runs(library)
    ]
    of_pages = [
        {
            **_shared_by_pages(library, run),
            "names": [page.name for page in run.pages],
            "ids": ["" if f"{_evident_id(it.name)}/" == it.id else it.id for it in run.pages],
            "aliases": [page.aliases for page in run.pages],
            "moved": {},
            "lines": ["" for _ in run.pages],
            **({"icons": [page.icon for page in run.pages]} if run.pages[0].icon else {}),
        }
        for run in pages.first
    ]
    return [*of_entries, *of_pages]


def _later_pages(library: Library, pages: Findable) -> list[dict[str, object]]:
    """Gives the pages that `names` leaves out, each as a script lists it."""
    return [
        {
            "name": page.name,
            "aliases": page.aliases,
            "path": run.path + page.id,
            "line": "",
            "icon": page.icon,
            "run": _shared_by_pages(library, run),
        }
        for run in pages.later
        for page in run.pages
    ]


def _main_system(library: Library) -> str | None:
    return next((system.id for system in systems_in_use(library)), None)


def _shared_by_pages(library: Library, run: PageRun) -> dict[str, object]:
    is_guest = run.game not in (ANY_GAME, _main_system(library))
    shared = {
        "path": run.path,
        "kind": run.kind,
        "pack": library.systems[run.game].name if is_guest else "",
        "game": run.game,
        "guest": is_guest,
        "pages": True,
    }
    return shared | ({"standing": run.standing} if run.standing else {})


def _shared_by_run(first: Entry, main_system: str | None) -> dict[str, object]:
    pack, is_note = first.pack, isinstance(first, Note)
    shared = {
        "path": "" if is_note else f"{pack.id}/{first.kind.plural}/",
        "kind": first.kind.name,
        "pack": "" if is_note else pack.name,
        "game": ANY_GAME if is_note else pack.system,
        "guest": not is_note and pack.system != main_system,
    }
    return shared | ({"pack": "Secret", "secret": True} if first.secret else {})


def full_text(library: Library, pages: Findable) -> dict[str, Any]:
    """Gives what a page joins from the shards, with the entries numbered as in `names`."""
    texts = [_text_of(library, it) for _, it in _searched(library, pages)]
    owners: dict[tuple[str, ...], dict[int, Possession]] = {}
    for number, text in enumerate(texts):
        for thing in text.possessions:
            owners.setdefault(thing.names, {}).setdefault(number, thing)
    return {
        "text": [it.text for it in texts],
        "keywords": [it.keywords for it in texts],
        "lines": {number: it.line for number, it in enumerate(texts) if it.line},
        "kinds": _kinds(library),
        "later": _later_pages(library, pages),
        "possessions": [
            {
                "names": names,
                "owners": [
                    [number, thing.label]
                    for number, thing in sorted(have.items(), key=lambda it: -it[1].strength)
                ],
            }
            for names, have in owners.items()
        ],
    }


def vocabulary(library: Library, pages: Findable) -> dict[str, Any]:
    """What the shards share. It seldom changes."""
    things = {it.names for entry in library.entries for it in library.view(entry).possessions()}
    aliases = {names[0]: names[1:] for names in sorted(things) if names[1:]}
    lines = {run.path + it.id: it.line for run in pages.first for it in run.pages if it.line}
    return {
        "shards": SHARDS,
        "kinds": _kinds(library),
        "aliases": aliases,
        "lines": lines,
        "later": _later_pages(library, pages),
    }


def text_shard(library: Library, pages: Findable, shard: int) -> dict[str, Any]:
    """By path and not by number, so that an edit or a new entry changes only one."""
    texts = {path: _text_of(library, it) for path, it in _shards(library, pages)[shard].items()}
    return {
        path: [it.text, it.keywords, [[x.names[0], x.label, x.strength] for x in it.possessions]]
        for path, it in texts.items()
    }


class _Text(NamedTuple):
    text: str
    """The summary, then a line for each passage. A fact is a label, a tab and a value."""
    keywords: Sequence[str]
    possessions: Sequence[Possession] = ()
    line: str = ""
    """A chart's, which is too long to come with the names."""


def _searched(library: Library, pages: Findable) -> Iterator[tuple[str, Entry | FoundPage]]:
    """Each with its path, in the order of `names`, and then the later pages."""
    for entries in _runs(library):
        yield from ((f"{entry.address}/", entry) for entry in entries)
    for run in (*pages.first, *pages.later):
        yield from ((run.path + page.id, page) for page in run.pages)


@derived
def _shards(library: Library, pages: Findable) -> list[dict[str, Entry | FoundPage]]:
    """Divides the text by path. A note that shares a page of ours gives that page its text."""
    shards: list[dict[str, Entry | FoundPage]] = [{} for _ in range(SHARDS)]
    for path, thing in _searched(library, pages):
        shards[sum(path.encode()) % SHARDS].setdefault(path, thing)
    return shards


def _text_of(library: Library, thing: Entry | FoundPage) -> _Text:
    summary, *rest = thing.text if isinstance(thing, FoundPage) else _passages(library, thing)
    text = f"{summary}\n" + "\n".join(filter(None, rest))
    if isinstance(thing, FoundPage):
        return _Text(text, thing.keywords, line=thing.line)
    return _Text(text, _keywords(library, thing), list(library.view(thing).possessions()))


def _kinds(library: Library) -> dict[str, tuple[str, ...]]:
    kinds = (run[0].kind for run in _runs(library))
    return {"chart": ("table",)} | {kind.name: kind.aliases for kind in kinds if kind.aliases}


def aliases(library: Library, entry: Entry) -> list[str]:
    return [alias for part in (entry, *library.annotations(entry)) for alias in part.aliases]


def _keywords(library: Library, entry: Entry) -> list[str]:
    """A note is found by its tags and headings too."""
    words = [word for part in (entry, *library.annotations(entry)) for word in part.keywords]
    if isinstance(entry, Note):
        words += [*entry.tags, *(heading.words for heading in prose.headings(entry.description))]
    return words


def _unless_evident(entry: Entry) -> str:
    if isinstance(entry, Note):
        return entry.address
    return "" if entry.id == _evident_id(entry.name) else entry.id


def _evident_id(name: str) -> str | None:
    """Most ids are the name in lower case with hyphens, which the script can work out."""
    return name.lower().replace(" ", "-") if name.isascii() else None


def _line(library: Library, entry: Entry) -> str:
    view = library.view(entry)
    if view.line_waits and entry.summary and not entry.secret:
        return ""
    summary = prose.plain(entry.summary)
    return (summary or view.line()) if view.summary_answers else (view.line() or summary)


def _passages(library: Library, entry: Entry) -> Iterator[str]:
    """Its summary comes first, even if that is empty. What follows a vertical tab is not shown."""
    own: list[Fact] = []
    for part in (entry, *library.annotations(entry)):
        yield prose.plain(part.summary)
        for passage in part.description, part.errata, part.gm_notes:
            # A note is long, and the line that answers is one paragraph of it.
            words = prose.plain(passage, lines=isinstance(part, Note), with_spoilers=False)
            yield words.replace("\t", " ")
            yield f"In a spoiler\v{hidden}" if (hidden := prose.spoilers(passage)) else ""
        yield f"Tags\t{', '.join(part.tags)}" if part.tags else ""
        own += (Fact(label, [text]) for label, text in part.own_facts)
    for old in entry.former_addresses:
        yield f"Formerly\t{old.rpartition('/')[2].replace('-', ' ')}"
    for fact in (*own, *library.view(entry).searchable(), relations_fact(library, entry)):
        values = [_text(value) for value in fact.values]
        lines = values if fact.itemised else [", ".join(values)]
        label = f"{fact.label}\v" if fact.is_spoiler else fact.label
        yield from (f"{label}\t{_SPACES.sub(' ', line).strip(' ')}" for line in lines if line)


def _text(value: Value) -> str:
    if isinstance(value, tuple):
        return " · ".join(map(_text, value))
    if isinstance(value, Prose):
        hidden = prose.spoilers(value)
        return prose.plain(value, with_spoilers=False) + (hidden and f"\v{hidden}")
    if isinstance(value, Entry):
        return value.name
    return value.text if isinstance(value, Ref) else value
