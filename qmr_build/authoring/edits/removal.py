"""Carries out a `delete`, and says what it would break."""

from qmr_build.authoring.edits import seen
from qmr_build.authoring.edits.edit import Edit, NotAppliedError, Outcome, conflict
from qmr_build.authoring.edits.entry_text import EntryText
from qmr_build.authoring.edits.merge import gist
from qmr_build.authoring.edits.pictures import Pictures
from qmr_build.authoring.edits.reading import Data, read_form, schema_of
from qmr_build.authoring.edits.secret_parts import public_part
from qmr_build.authoring.edits.targets import annotation_of, check_ours, target_of
from qmr_build.authoring.edits.workspace import Workspace
from qmr_build.authoring.edits.yaml_out import shortened
from qmr_build.edition.source import entry_fields
from qmr_build.model import Entry, Note

_NOT_COMPARED = ("secret", "former_ids", "annotates")


def delete(space: Workspace, edit: Edit, outcome: Outcome) -> None:
    space.refresh()
    target = target_of(space, edit)
    entry = target and annotation_of(space.library, target) if edit.is_annotation else target
    outcome.address, outcome.is_secret = edit.target, edit.is_annotation
    # One that has only the same name, in another pack, is not the one that was meant.
    is_elsewhere = target and not isinstance(target, Note) and not edit.is_annotation
    if not entry or (is_elsewhere and not edit.target.startswith(f"{entry.pack.id}/")):
        return
    now = EntryText.of(entry)
    outcome.is_secret, outcome.paths = entry.secret, [now.path]
    check_ours(space, entry)
    if edit.before and not (edit.is_annotation and isinstance(entry, Note)):
        _check_unchanged(space, edit, entry, now)
    note_orphans(space, entry, outcome)
    if entry.origin.has_secret_parts and not entry.secret:
        outcome.breaks.append(f"The secrets that are written in {entry.name} go with it.")
    remove(space, entry, now)
    outcome.seen = [] if entry.secret else seen.removed(entry)


def remove(space: Workspace, entry: Entry, now: EntryText) -> None:
    """Takes an entry out of its file, with the pictures beside it that nothing else names."""
    space.rewrite(now, "")
    library = space.library
    used = {it.file for it in library.attachments(without=entry)}
    others = {entry.pack.span.source, *(it.at().source for it in library.everything)}
    for file in {it.file for it in entry.origin.attachments} - used:
        is_ours = (
            file.is_relative_to(space.project.content) or file in space.project.pending.values()
        )
        if is_ours and not any(file.name in it.text for it in others if it.path != now.path):
            space.put(file, None)


def note_orphans(space: Workspace, entry: Entry, outcome: Outcome) -> None:
    """Notes all that names an entry which is about to leave its pack."""
    library = space.library
    for writer in (it for it in library.everything if it is not entry):
        for ref in (it for it in library.references(writer) if library.resolve(it) is entry):
            outcome.orphans.add((ref.span.source.path, ref.text))
            how = "has a link to" if ref.in_prose else "refers to"
            outcome.breaks.append(f"{writer.name} {how} {entry.name}.")
    if library.annotations(entry):
        outcome.breaks.append(
            f"{entry.name} has secrets or notes added to it, which must go first."
        )


def _check_unchanged(space: Workspace, edit: Edit, entry: Entry, now: EntryText) -> None:
    def said(fields: Data) -> str:
        return gist({name: it for name, it in fields.items() if name not in _NOT_COMPARED})

    place = now.path.parent, now.path, entry.id
    pictures = Pictures(space, edit, {}, place, entry, now.read.fields)
    before = pictures.renamed(read_form(edit.before or {}, entry.kind).fields)
    forms = [now.read.fields]
    if not isinstance(entry, Note) and not entry.annotates:
        shown = entry_fields(space.library.view(entry).as_shown(), lambda prose: prose.text)
        forms.append(pictures.renamed(read_form(shown, entry.kind).fields))
    if said(before) not in map(said, forms):
        theirs = now.read.fields if entry.secret else public_part(now.read.fields)
        raise NotAppliedError(
            conflicts=[conflict((), None, shortened(theirs, schema_of(entry.kind)))]
        )
