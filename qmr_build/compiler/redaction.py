"""Faults for an annotation, a summary or a page: with nothing of a secret in them.

A fault keeps its words only if it is on no secret line, and is found too, word for word, by a
compiler that was never shown the secrets. So no hint can suggest a secret's name.
"""

from collections.abc import Sequence
from functools import cache

from qmr_build.compiler.pipeline import Compiled
from qmr_build.diagnostics import Diagnostic, Source, Span
from qmr_build.load import codes
from qmr_build.load.secrecy import secret_lines
from qmr_build.model.judge import judge

WITHHELD = "this fault has to do with something secret"


def redacted(compiled: Compiled, faults: Sequence[Diagnostic]) -> list[Diagnostic]:
    """Each of `faults` as it is, in the words that the public library gives it, or withheld."""
    if not faults:
        return []
    library, public = compiled.library, compiled.public
    lines_of, spans = cache(secret_lines), _hidden(compiled)
    folders = [pack.span.source.path.parent for pack in compiled.packs if pack.secret]
    notation = (code for system in library.systems.values() for code in system.notation_codes)
    read = {*codes.CODES, *notation}
    judged = {fault for fault in compiled.diagnostics if fault.code not in read}
    again = {} if public is library else _judged_again(compiled, faults)

    def shown(fault: Diagnostic) -> Diagnostic | None:
        source, line = fault.span.source, fault.span.line
        if (
            any(map(source.path.is_relative_to, folders))
            or (source, line) in spans
            or line in lines_of(source)
        ):
            return None
        if public is library or fault not in judged:
            return fault
        same = again.get((fault.code, fault.severity, fault.span))
        return same.pop(0) if same else None

    return [shown(fault) or _withheld(fault) for fault in faults]


def _judged_again(
    compiled: Compiled, faults: Sequence[Diagnostic]
) -> dict[object, list[Diagnostic]]:
    public, faulty = compiled.public, {fault.entry for fault in faults}
    packs = [pack for pack in compiled.packs if pack.id in public.packs]
    found: dict[object, list[Diagnostic]] = {}
    for fault in judge(public, packs, (it for it in public.everything if it.address in faulty)):
        found.setdefault((fault.code, fault.severity, fault.span), []).append(fault)
    return found


def _hidden(compiled: Compiled) -> set[tuple[Source, int]]:
    """The lines of the entries that the public library lacks, and of the rulings for them."""
    library = compiled.library
    shown = {entry.at() for entry in compiled.public.everything}
    spans = [
        span
        for entry in library.everything
        if entry.at() not in shown
        for span in (*entry.origin.values.values(), *(it.span for it in library.rulings(entry)))
    ]
    return {(it.source, line) for it in spans for line in range(it.line, it.end_line + 1)}


def _withheld(fault: Diagnostic) -> Diagnostic:
    source, line = fault.span.source, fault.span.line
    where = Span(Source(source.path, source.name), line, 1, line, 1)
    return Diagnostic(fault.code, fault.severity, where, WITHHELD, ("`--gm` shows it",))
