"""No two entries share an address."""

from collections.abc import Iterator

from qmr_build.diagnostics import Finding, error
from qmr_build.model.check import check
from qmr_build.model.entry import Entry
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
                _advice(entry, owner) if field == "id" else "remove it from `former_ids`",
            )


def _advice(entry: Entry, owner: Entry) -> str:
    ours, theirs = entry.at().source, owner.at().source
    if ours is not theirs and ours.text == theirs.text:
        return "the two files are the same: remove one"
    return f"rename one, or give it an id of its own, such as `id: {entry.id}-2`"
