"""From a pack.yml to a pack."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from qmr_build.diagnostics import Diagnostic, FaultError, Source, error
from qmr_build.diagnostics.wording import listed
from qmr_build.load.codes import INVALID_PACK
from qmr_build.load.entries import as_fields, converter_for, text_of
from qmr_build.load.fields.normalise import normalise
from qmr_build.load.fields.reading import Reading
from qmr_build.load.fields.schema import schema
from qmr_build.load.fields.validate import validate
from qmr_build.load.files.attachments import Attachments
from qmr_build.load.files.project import Project
from qmr_build.load.hiding.fields import without_hidden
from qmr_build.load.hiding.lines import hidden_lines
from qmr_build.load.yaml.nodes import Fields, Unparsed, documents
from qmr_build.markup.marks import HIDES
from qmr_build.model import Pack, System
from qmr_build.model.names import slug

FORMAT = 1
DEFAULT_SYSTEM = "qmr"
SECRET_PACKS = ("secrets", "secret")
"""A pack in a folder of this name is secret, whatever its pack.yml says."""


class UnusablePackError(FaultError):
    """Its entries cannot be read either: they are in a newer format, or for an unknown game."""


def load_pack(
    pack_id: str,
    path: Path,
    project: Project,
    systems: Mapping[str, System],
    files: Attachments,
    *,
    trusted: bool,
) -> tuple[Pack, list[Diagnostic]]:
    try:
        return _pack(pack_id, _document(path, project), systems, files, trusted)
    except UnusablePackError:
        raise
    except FaultError as fault:
        # Its entries can still be checked, as if the pack said nothing.
        requires = tuple(other for other in systems[DEFAULT_SYSTEM].requires if other != pack_id)
        pack = systems[DEFAULT_SYSTEM].pack_type(
            id=pack_id,
            span=fault.diagnostic.span,
            name=pack_id,
            system=DEFAULT_SYSTEM,
            requires=requires,
            secret=_may_be_secret(pack_id, fault.diagnostic.span.source),
            faults=(fault.diagnostic,),
        )
        return pack, [fault.diagnostic]


def _may_be_secret(pack_id: str, source: Source) -> bool:
    """Whether a pack whose pack.yml cannot be read is to be treated as secret."""
    return pack_id in SECRET_PACKS or bool(hidden_lines(source))


def _document(path: Path, project: Project) -> Fields:
    fix = f"it should hold:\nkind: pack\nname: {path.parent.name}\nformat: {FORMAT}"
    fix += "\nsecret: true" if slug(path.parent.name) in SECRET_PACKS else ""
    if not path.exists() and path not in project.pending:
        span = project.at(path)
        raise FaultError(INVALID_PACK, span, "this pack has no pack.yml", f"add one; {fix}")
    source = project.read(path)
    nodes = []
    for document in documents(source):
        if isinstance(document, Unparsed):
            raise document.fault
        nodes.append(document)
    if not nodes:
        raise FaultError(INVALID_PACK, source.whole_line(), "pack.yml is empty", fix)
    if len(nodes) > 1:
        message = "pack.yml describes the pack alone"
        raise FaultError(INVALID_PACK, nodes[1].span, message, "move this to a file of its own")
    return as_fields(nodes[0])


def _pack(
    pack_id: str, node: Fields, systems: Mapping[str, System], files: Attachments, trusted: bool
) -> tuple[Pack, list[Diagnostic]]:
    _refuse_newer_format(node)
    system = _system(node, systems)
    # A pack has no `gm_notes`, so a callout for the GM is dropped as a comment is.
    node, hidden = without_hidden(node, keeps_gms_parts=False)
    record = normalise(node, schema(system.pack_schema))
    record.faults += (it for it in hidden.faults if it.is_error)
    unusable = set() if trusted else validate(record, system.pack_schema)
    reading = Reading(record, pack_id, files, unusable, trusted)
    sort: Any = system.pack_type
    given = (
        {} if () in unusable else converter_for(sort, system.pack_schema)(record.data, (), reading)
    )
    # Nor has it any secret parts, so a picture that is marked as one is dropped too.
    if "picture" in given and given["picture"].secret:
        del given["picture"]
    requires = dict.fromkeys(map(slug, given.get("requires", system.requires)))
    given |= {
        "system": system.id,
        "requires": tuple(other for other in requires if other != pack_id),
        "name": given.get("name", pack_id),
        "secret": pack_id in SECRET_PACKS or bool(hidden.mark & HIDES) or "secret" in record.lost,
    }
    pack = system.pack_type(
        id=pack_id,
        span=record.spans.get(("requires",), node.span),
        references=tuple(reading.references),
        attachments=tuple(it for it in reading.attachments if not it.private),
        shipped=trusted,
        faults=tuple(dict.fromkeys(record.faults)),
        **given,
    )
    return pack, list(dict.fromkeys([*pack.faults, *hidden.faults, *reading.warnings]))


def _refuse_newer_format(node: Fields) -> None:
    written = text_of(node, "format")
    if written and written.text.isdecimal() and int(written.text[:9]) > FORMAT:
        raise UnusablePackError(
            INVALID_PACK,
            written.span,
            f"this pack is in format {written.text}, and this version of qmr reads format {FORMAT}",
            "install a newer qmr",
        )


def _system(node: Fields, systems: Mapping[str, System]) -> System:
    written = text_of(node, "system")
    if not written:
        return systems[DEFAULT_SYSTEM]
    if slug(written.text) not in systems:
        message, hint = f"there is no game called {written.text}", f"write {listed(systems, 'or')}"
        raise UnusablePackError(INVALID_PACK, written.span, message, hint)
    return systems[slug(written.text)]


def unknown_requirement(pack: Pack, other: str, known: list[str]) -> Diagnostic:
    return error(
        pack.span.narrowed(other),
        f"there is no pack called {other}",
        f"a pack's id is the name of its folder; there are {listed(sorted(known))}",
    ).under(INVALID_PACK)
