"""Tells which of the compiler's faults are whose, and where each is in an edit's `after`."""

from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from qmr_build.authoring.edits.edit import Edit, NotAppliedError, Outcome, placed
from qmr_build.authoring.edits.entry_text import EntryText
from qmr_build.authoring.edits.merge import paired
from qmr_build.authoring.edits.reading import Place, Read
from qmr_build.authoring.edits.wording import as_checked
from qmr_build.compiler import Compiled
from qmr_build.diagnostics import Diagnostic, FaultError, Span
from qmr_build.load.files.names import is_markdown
from qmr_build.model import Library, Ref
from qmr_build.model.note_view import NOTE


def new_errors(before: Compiled, after: Compiled) -> list[Diagnostic]:
    """Lists the errors that the project did not have, though their lines or files may differ."""
    old, new = ([it for it in side.diagnostics if it.is_error] for side in (before, after))
    for key in _in_its_entry, _in_words:
        known, left = Counter(map(key, old)), []
        for it in new:
            known[key(it)] -= 1
            if known[key(it)] < 0:
                left.append(it)
        old, new = list({id(it): it for it in old if known[key(it)] > 0}.values()), left
    return new


def share_out(after: Compiled, outcomes: Mapping[Edit, Outcome]) -> dict[Diagnostic, Edit]:
    """Gives each edit the faults in what it wrote, and says whose each fault is, if anyone's."""
    owners: dict[Diagnostic, Edit] = {}
    for found in after.diagnostics:
        named = {(found.span.source.path, it.text) for it in found.about if isinstance(it, Ref)}
        if edit := next((e for e, it in outcomes.items() if it.orphans & named), None):
            owners[found] = edit
            outcomes[edit].faults += [elsewhere(after.library, found)] if found.is_error else []
    for edit, outcome in reversed(list(outcomes.items())):
        for found, where in _within(after, outcome):
            if found not in owners:
                owners[found] = edit
                outcome.faults.append(
                    placed(("text",), found)
                    if edit.action == "file"
                    else as_checked(found, where, after.library)
                )
    return owners


def elsewhere(library: Library, found: Diagnostic) -> dict[str, Any]:
    """Words an error that an edit causes in something else."""
    names = (it.name for it in library.everything if it.address == found.entry)
    name = next(names, found.span.source.name)
    return placed((), found) | {"message": f"{name} would have an error: {found.message}"}


def _in_its_entry(found: Diagnostic) -> object:
    return found.entry or found.span.source.path, _in_words(found)


def _in_words(found: Diagnostic) -> object:
    return found.code, found.message


def _within(after: Compiled, outcome: Outcome) -> Iterator[tuple[Diagnostic, Place]]:
    for path, own_id in outcome.written:
        if not (faults := [it for it in after.diagnostics if it.span.source.path == path]):
            continue
        there = (it for it in after.library.everything if it.at().source.path == path)
        entry, text = next((it for it in there if own_id in ("", it.id)), None), None
        with suppress(NotAppliedError, FaultError):
            text = entry and outcome.after and EntryText.of(entry)
        for found in faults:
            if not text or not outcome.after:
                yield found, ()
            elif found.span.line - 1 in text.lines or is_markdown(path.name):
                yield found, _in_form(_in_text(text, found.span), text.read, outcome.after)


def _in_text(text: EntryText, span: Span) -> Place:
    """Finds the smallest value of an entry that a fault starts in."""
    if text.kind is NOTE:
        return ("description",)
    start, end = ((line - text.lines.start, column) for line, column in (span[1:3], span[3:]))
    record = text.read.record
    for stop in end, start:
        places = (
            place
            for place, it in (*record.spans.items(), *record.keys.items())
            if it[1:3] <= start and stop <= it[3:]
        )
        if found := max(places, key=len, default=()):
            return found
    return ()


def _in_form(place: Place, written: Read, form: Read) -> Place:
    """Follows a place in a file's fields through the form's, whose lists may have other items."""
    ours: Any = form.fields
    theirs: Any = written.fields
    found: Place = ()
    for step in place:
        if isinstance(step, int) and isinstance(ours, list) and isinstance(theirs, list):
            if (own := paired(theirs, ours).get(step)) is None:
                break
            found, ours, theirs = (*found, own), ours[own], theirs[step]
        elif isinstance(ours, dict) and isinstance(theirs, dict):
            found, ours, theirs = (*found, step), ours.get(step), theirs.get(step)
        else:
            break
    while found and found not in form.record.spans:
        found = found[:-1]
    return form.place_of(form.record.spans[found]) if found else place[:1]
