"""No two entries share an address."""

from collections.abc import Iterator

from qmr_build.diagnostics import Finding, Source, error
from qmr_build.model.check import check
from qmr_build.model.entry import Entry
from qmr_build.model.grouping import grouped
from qmr_build.model.library import Library, derived
from qmr_build.model.note import Note


@derived
def _owners(library: Library) -> dict[str, Entry]:
    """Who has each address: the first entry to live there, else the first that used to."""
    entries = library.entries[::-1]
    former = {old: entry for entry in entries for old in entry.former_addresses}
    return former | {entry.address: entry for entry in entries}


@check("duplicate-entry", Entry, allowable=False)
def duplicate_entry(entry: Entry, library: Library) -> Iterator[Finding]:
    """Two entries of one kind in a pack have the same id.

    An entry's id is the last part of its address, and is made from its name without case,
    accents or punctuation. One page would overwrite the other. A former id counts too, since
    its address still leads somewhere.

    ```diff
     kind: place
     name: Sump End
     ---
     kind: place
    -name: Sump-end
    +name: Far Sump End
    ```
    """
    if entry.annotates or isinstance(entry, Note):
        return
    claims = [("id", entry.address), *(("former_ids", old) for old in entry.former_addresses)]
    for field, address in claims:
        owner = _owners(library)[address]
        if owner is not entry and not entry.repeats(owner):
            where = owner.at()
            yield error(
                entry.at(field),
                f"{entry.name} and {owner.name} are both at `{address}`",
                f"the other is in {where.source.name}, line {where.line}",
                _advice(library, entry, owner) if field == "id" else "remove it from `former_ids`",
            )


@derived
def _by_file(library: Library) -> dict[Source, list[Entry]]:
    return grouped((entry.at().source, entry) for entry in library.entries)


@derived
def _repeat_between(library: Library, ours: Source, theirs: Source) -> Entry | None:
    """Finds an entry that both files tell of, such as a session whose file was saved twice."""
    files = _by_file(library)
    events = (it for it in files[ours] if it.kind.brings_about)
    return next((it for it in events if any(map(it.repeats, files[theirs]))), None)


def _advice(library: Library, entry: Entry, owner: Entry) -> str:
    ours, theirs = entry.at().source, owner.at().source
    if ours is not theirs and ours.text == theirs.text:
        return "the two files are the same: remove one"
    if ours is not theirs and (repeat := _repeat_between(library, ours, theirs)):
        return f"both files have the same {repeat.kind.name}, and what came with it: remove one"
    return f"rename one, or give it an id of its own, such as `id: {entry.id}-2`"
