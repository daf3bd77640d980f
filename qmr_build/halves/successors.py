"""Finds each entry and note of a secret source in the public source as it is now."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from qmr_build.authoring.pairing import ALIKE, Score, best_pairs, likeness, words_in
from qmr_build.halves.links import without_links
from qmr_build.halves.shape import Fields, Record, Secrets
from qmr_build.markup.hidden.marks_in_text import without_marks
from qmr_build.model.grouping import grouped
from qmr_build.model.names import id_of
from qmr_build.model.note import PAGES


class Place(NamedTuple):
    """Where a source has an entry, or a secret source a note."""

    pack: str
    number: int


def entry_id(fields: Fields) -> str:
    return id_of(fields.get("id") or fields["name"], fields["kind"])


def entry_successors(secrets: Secrets, packs: Mapping[str, Any]) -> dict[Place, Place]:
    """Pairs entries by their packs, kinds and ids, following `former_ids`.

    One from a secret pack may have been revealed in another pack. But a public entry that was there
    already is no successor of its secret namesake, since its own record has the better claim.
    """
    return best_pairs(_entry_candidates(secrets, packs))


def note_successors(secrets: Secrets, notes: Mapping[str, Fields]) -> dict[Place, str]:
    """Pairs notes by their paths. A note has no former names, so a renamed one goes by its text."""
    records = {Place(PAGES, at): it for at, it in enumerate(secrets["notes"])}
    for pack_id, pack in secrets["packs"].items():
        records |= {Place(pack_id, at): it for at, it in enumerate(pack["notes"])}
    by_file = grouped((it.casefold(), it) for it in notes)
    pairs = best_pairs(
        ((place.pack == PAGES, file == record["file"]), place, file)
        for place, record in records.items()
        for file in by_file.get(record["file"].casefold(), ())
    )
    taken = set(pairs.values())
    new = {file: it for file, it in notes.items() if file not in taken}
    lost = {place: it for place, it in records.items() if place not in pairs and it["fields"]}
    return pairs | best_pairs(_renamed_notes(lost, new) if new else ())


def _entry_candidates(
    secrets: Secrets, packs: Mapping[str, Any]
) -> Iterator[tuple[Score, Place, Place]]:
    now = {Place(k, at): it for k, pack in packs.items() for at, it in enumerate(pack["entries"])}
    ids = {(it["kind"], entry_id(it)): _ids(it) for it in now.values() if "annotates" not in it}
    by_name = grouped(
        ((place.pack, it["kind"], "annotates" in it, name), place)
        for place, it in now.items()
        for name in (
            ids.get((it["kind"], _name(it)), [_name(it)]) if "annotates" in it else _ids(it)
        )
    )
    for pack_id, pack in secrets["packs"].items():
        is_secret = pack["pack"].get("secret")
        others = _revealed_in(pack["pack"], packs) if is_secret else []
        for at, record in enumerate(pack["entries"]):
            fields = record["fields"]
            is_annotation = "annotates" in fields
            if is_annotation and (fields.get("secret") or fields.get("private")):
                continue
            for other in (pack_id, *([] if is_annotation else others)):
                for place in by_name.get((other, fields["kind"], is_annotation, _name(fields)), ()):
                    # Only annotations can share a name within a pack.
                    alike = likeness(words_in(fields), words_in(now[place])) * is_annotation
                    score = other == pack_id, "hidden" not in record, alike
                    yield score, Place(pack_id, at), place


def _name(fields: Fields) -> str:
    """An annotation is known by the entry that it annotates."""
    if "annotates" in fields:
        return id_of(fields["annotates"].rpartition("/")[2], fields["kind"])
    return entry_id(fields)


def _ids(fields: Fields) -> list[str]:
    former = (id_of(it, fields["kind"]) for it in fields.get("former_ids", ()))
    return [entry_id(fields), *former]


def _revealed_in(secret: Fields, packs: Mapping[str, Any]) -> list[str]:
    """Lists the packs that `qmr reveal` can move a secret pack's entries to."""
    reached = [it for it in secret["requires"] if it in packs]
    for pack_id in reached:
        reached += [it for it in packs[pack_id]["pack"]["requires"] if it in packs.keys() - reached]
    public = ((it, packs[it]["pack"]) for it in reached)
    return [k for k, it in public if it["system"] == secret["system"] and not it.get("guest")]


def _renamed_notes(
    lost: Mapping[Place, Record], new: Mapping[str, Fields]
) -> Iterator[tuple[Score, Place, str]]:
    texts = {file: _words(it) for file, it in new.items()}
    for place, record in lost.items():
        words, is_public = _words(record["fields"]), "hidden" not in record
        for file, its_words in texts.items():
            alike = likeness(words, its_words)
            if is_public:
                is_it = alike >= ALIKE or record["fields"]["title"] == new[file]["title"]
            else:
                # It is most likely secret still, so a wrong guess must lose none of its text.
                is_it = alike >= ALIKE and words <= its_words
            if is_it:
                yield (is_public, alike), place, file


def _words(note: Fields) -> set[str]:
    text = f"{note.get('summary', '')}\n\n{note.get('description', '')}"
    return words_in(without_links(without_marks(text)))
