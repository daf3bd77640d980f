"""One pack's notes on another's entries."""

from collections.abc import Iterator

from qmr_build.diagnostics import Finding, error
from qmr_build.model.check import check
from qmr_build.model.entry import Entry
from qmr_build.model.library import Library

ANNOTATION_FIELDS = {
    *("kind", "name", "annotates", "secret", "source"),
    *("aliases", "keywords", "tags", "summary", "description", "errata", "gm_notes"),
    *("picture", "pictures", "relations", "facts"),
}


@check("invalid-annotation", Entry, allowable=False)
def invalid_annotation(note: Entry, library: Library) -> Iterator[Finding]:
    """An entry with `annotates` tries to change the entry that it annotates.

    An annotation adds text, facts, pictures, relations, aliases, keywords, tags and a map's pins to
    an entry in a pack that this one requires. A secret one may also give a creature or a person
    `strengths`, `weaknesses`, `props`, `moves` and `wants`, which only the GM's edition has. A
    public one cannot change an entry's figures: for that, use `extends`.

    ```diff
     kind: place
     name: Our Ko-Sha
     annotates: Ko-Sha
    -within: Kadink
    +description: The party is barred from the Classic Inn.
    ```
    """
    if not note.annotates:
        return
    kind = note.kind
    allowed = kind.annotation_adds if note.secret else kind.public_annotation_adds
    for field in note.origin.keys.keys() - ANNOTATION_FIELDS - {*allowed}:
        message = f"an annotation cannot set `{field}`"
        hint = "say it in `description`, or remove `annotates` to make this an entry of its own"
        if field in kind.annotation_adds:
            message = f"only a secret annotation can set `{field}`"
            hint = "move this to content/secrets/, or make a public variant with `extends`"
        elif kind.rests_on and note.secret:
            hint = "a sheet is judged on public facts, so say it in `gm_notes`"
        yield error(note.at_key(field), message, hint)
