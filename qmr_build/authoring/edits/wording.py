"""Puts a fault in a form's terms, where the compiler's words are for someone who types YAML."""

import re
from functools import reduce
from typing import Any

from qmr_build.authoring.edits.edit import fault, placed
from qmr_build.authoring.edits.reading import Data, Place, Read, part_at, schema_of
from qmr_build.authoring.edits.secret_parts import secret_lists
from qmr_build.diagnostics import Diagnostic
from qmr_build.model import Kind, Library, Note, Ref

_ABOUT_A_NAME = ("unknown-reference", "undefined-entry", "secret-leak", "broken-link")


def as_read(found: Diagnostic, form: Read, kind: Kind[Any]) -> Data:
    """Words a fault that was found as a form was read. A missing field goes by its label."""
    place = form.place_of(found.span)
    if not (missing := re.fullmatch(r"`(\w+)` is missing", found.message)):
        return placed(place, found)
    place = (*place, missing[1])
    part = reduce(part_at, place, schema_of(kind))
    label = part.get("title", missing[1].replace("_", " ").capitalize())
    return fault(place, f"“{label}” is missing")


def as_checked(found: Diagnostic, where: Place, library: Library) -> Data:
    """Words a check's fault. One that comes of naming a secret says which tick would mend it."""
    entry = next((it for it in library.everything if it.address == found.entry), None)
    if not entry or entry.secret or not (name := _secret_named(found, library)):
        return placed(where, found)
    row = reduce(part_at, where[:2], schema_of(entry.kind))
    is_held = len(where) > 1 and where[0] in secret_lists(entry.kind)
    has_tick = is_held and "secret" in row.get("properties", ())
    whole = "this note" if isinstance(entry, Note) else "the whole entry"
    hint = f"tick {'this row or ' * has_tick}{whole} as secret, or reveal {name} first"
    message = f"{name} is secret, and this would show its name to the players"
    return fault(where, message, hint, severity=found.severity.value)


def _secret_named(found: Diagnostic, library: Library) -> str:
    """Gives the name in a public field that a fault is about, if only secrets have that name."""
    for ref in found.about if found.code.name in _ABOUT_A_NAME else ():
        if isinstance(ref, Ref) and not ref.private:
            named = library.candidates(ref) or library.matches(ref.text, None, ref.kinds)
            if named and all(it.secret for it in named):
                return named[0].name
    return ""
