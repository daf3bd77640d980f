"""Faults for a log, an annotation, a summary or a page: with nothing of a secret in them.

A fault keeps its words only if it is on no hidden line, and is found too, word for word, by a
compiler that was never shown the secrets. So no hint can suggest a secret's name.
"""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from qmr_build.compiler.pipeline import Compiled
from qmr_build.diagnostics import Diagnostic, Source, Span, text
from qmr_build.diagnostics.wording import count
from qmr_build.load import codes
from qmr_build.load.files.names import name_as_text
from qmr_build.load.hiding.lines import hidden_lines
from qmr_build.load.packs import SECRET_PACKS
from qmr_build.model import Entry, Library
from qmr_build.model.grouping import grouped
from qmr_build.model.judge import judge
from qmr_build.model.secrets import without_secret_parts
from qmr_build.model.spelling import suggestion

WITHHELD = "this fault has to do with something secret"
_WHERE_TO_READ = "`qmr check` on its own shows it, as does `--gm`"


def report(compiled: Compiled, faults: Sequence[Diagnostic], *, gm: bool) -> str:
    """Faults as a command prints them. Without `gm`, warnings about secrets are only counted."""
    if gm:
        return text.report(faults)
    faults = redacted(compiled, faults)
    listed = [it for it in faults if it.is_error or it.message != WITHHELD]
    if len(listed) == len(faults):
        return text.report(listed)
    unlisted = count(len(faults) - len(listed), "warning")
    return f"{text.report(listed)}Not shown: {unlisted} about secrets. Run `qmr check` to read.\n"


def redacted(compiled: Compiled, faults: Sequence[Diagnostic]) -> list[Diagnostic]:
    """Each of `faults` as it is, in the words that the public library gives it, or withheld."""
    if not faults:
        return []
    library, public = compiled.library, compiled.public
    mistyped = _mistyped_annotations(compiled)
    lines_of, spans = cache(hidden_lines), _hidden_spans(compiled, mistyped)
    notation = (code for system in library.systems.values() for code in system.notation_codes)
    read = {*codes.CODES, *notation}
    judged = {fault for fault in compiled.diagnostics if fault.code not in read}
    again = {} if public is library else _judged_again(compiled, faults, mistyped)
    with_public = {entry.at().source.path for entry in (*public.everything, *mistyped)}
    folder_names, secret_files = _folder_names(compiled), _files(library) - _files(public)

    def shown(fault: Diagnostic) -> Diagnostic:
        source, line = fault.span.source, fault.span.line
        place = compiled.hidden.outermost(source.path)
        place = place or (source.path if source.path in secret_files else None)
        if place or (source, line) in spans or line in lines_of(source):
            is_all_hidden = source.path not in with_public and source.path.stem != "pack"
            return _withheld(fault, place or (source.path if is_all_hidden else None))
        if fault not in judged:
            return replace(
                fault, hints=tuple(it for it in fault.hints if not folder_names.search(it))
            )
        if public is library:
            return fault
        same = again.get((fault.code, fault.severity, fault.span))
        return same.pop(0) if same else _withheld(fault, None)

    return list(map(shown, faults))


def _judged_again(
    compiled: Compiled, faults: Sequence[Diagnostic], mistyped: list[Entry]
) -> dict[object, list[Diagnostic]]:
    public, faulty = compiled.public, {fault.entry for fault in faults}
    if mistyped:
        packs = {*public.packs.values(), *(it.pack for it in mistyped)}
        entries = (*public.everything, *map(without_secret_parts, mistyped))
        public = Library(public.systems, packs, entries, public.unread)
    own = [pack for pack in compiled.packs if pack.id in public.packs]
    found = judge(public, own, (it for it in public.everything if it.address in faulty))
    return grouped(((it.code, it.severity, it.span), it) for it in found)


def _mistyped_annotations(compiled: Compiled) -> list[Entry]:
    """The annotations that find no entry, but plainly say something public of a public one."""
    library = compiled.library

    def is_about_public(note: Entry) -> bool:
        kinds = (note.kind.name,)
        meant = suggestion(note.annotates or "", library.names(None, kinds))
        return not any(it.secret for it in library.matches(meant or "", None, kinds))

    return [
        it
        for it in library.everything
        if it.annotates and not it.secret and not library.annotated(it)
        if any(without_secret_parts(it).origin.keys.keys() - {"kind", "annotates", "gm_notes"})
        and is_about_public(it)
    ]


def _hidden_spans(compiled: Compiled, mistyped: list[Entry]) -> set[tuple[Source, int]]:
    """The lines of the entries that the public library lacks, and of the rulings for them."""
    library = compiled.library
    shown = {entry.at() for entry in (*compiled.public.everything, *mistyped)}
    spans = [
        span
        for entry in library.everything
        if entry.at() not in shown
        for span in (*entry.origin.values.values(), *(it.span for it in library.rulings(entry)))
    ]
    return {(it.source, line) for it in spans for line in range(it.line, it.end_line + 1)}


def _files(library: Library) -> set[Path]:
    """The pictures and other files that a library uses."""
    return {it.file for it in library.attachments()}


def _folder_names(compiled: Compiled) -> re.Pattern[str]:
    """Finds a secret folder's name, which a hint may give among the packs or in a file's path."""
    names = {name_as_text(it.name) for it in compiled.hidden.paths if it.is_dir()}
    choices = "|".join(map(re.escape, names - set(SECRET_PACKS))) or "(?!)"
    return re.compile(rf"(?<!\w)(?:{choices})(?!\w)", re.IGNORECASE)


def _withheld(fault: Diagnostic, hidden: Path | None) -> Diagnostic:
    """Only a fault's code and place. If its file or a folder is `hidden`, that is not named."""
    path, name, line = fault.span.source.path, fault.span.source.name, fault.span.line
    if hidden:
        stand_in = f"(secret){path.suffix}"
        steps = len(path.parts) - len(hidden.parts) + 1
        path, name = hidden.with_name(stand_in), "/".join([*name.split("/")[:-steps], stand_in])
    where = Span(Source(path, name), line, 1, line, 1)
    return Diagnostic(fault.code, fault.severity, where, WITHHELD, (_WHERE_TO_READ,))
