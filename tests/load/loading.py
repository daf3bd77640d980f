"""One file through the whole compiler, beside the shipped packs."""

import json
from pathlib import Path
from random import Random

from qmr_build.diagnostics import FaultError, has_errors
from qmr_build.diagnostics.text import report
from qmr_build.load.entries import load_source
from qmr_build.load.files.source import decode
from qmr_build.model import Library
from qmr_build.model.judge import judge
from qmr_build.model.secrets import without_secrets
from qmr_build.model.today import today
from qmr_build.render import export, outline
from qmr_build.render.site import Site
from qmr_build.systems import SYSTEMS
from tests.helpers import span_of

FILE = Path("content/mine/mine.yml")


def pack_for(library, system):
    others = tuple(pack.id for pack in library.packs.values() if pack.system == system)
    return SYSTEMS[system].pack_type(
        id="mine", span=span_of(""), name="Mine", system=system, requires=others
    )


def assert_positioned(faults):
    for fault in faults:
        span = fault.span
        assert fault.message
        assert 1 <= span.line <= len(span.source.lines), fault
        assert 1 <= span.column <= len(span.source.line(span.line)) + 1, fault
        assert (span.line, span.column) <= (span.end_line, span.end_column), fault
    report(faults).encode()


def compile_and_show(library, pack, data):
    """Take a file through every phase that it is fit for, and give its entries and faults."""
    try:
        loaded = load_source(decode(data, FILE, FILE.name), pack, SYSTEMS[pack.system])
    except FaultError as fault:
        assert_positioned([fault.diagnostic])
        return [], [fault.diagnostic]
    packs, entries = [*library.packs.values(), pack], [*library.everything, *loaded.entries]
    library = Library(
        SYSTEMS, packs, entries, {(pack.id, name): why for name, why in loaded.unread.items()}
    )
    faults = loaded.faults + judge(library, [pack], loaded.entries)
    assert_positioned(faults)
    if loaded.entries and not has_errors(faults):
        private = any(entry.origin.has_secret_parts for entry in loaded.entries)
        editions = (library, without_secrets(library)) if private else (library,)
        for edition in map(today, editions):
            for entry in edition.everything:
                if entry.pack is pack:
                    show(edition, edition.annotated(entry) if entry.annotates else entry)
    return loaded.entries, faults


def show(library, entry):
    site = Site(library, None, gm=True)
    for subpage in "", *entry.kind.subpages:
        assert b"<h1" in site._entry_page(entry, subpage).body("./").encode()
    assert outline.as_text(library, entry).encode()
    assert outline.as_markdown(library, entry).encode()
    assert json.dumps(export.entry_json(library, entry), allow_nan=False)
    list(library.view(entry).rolls(Random(1)))
