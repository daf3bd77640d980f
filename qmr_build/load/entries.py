"""From one file to its entries."""

import re
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

from qmr_build.diagnostics import MAX_ERRORS, FaultError, Source, error
from qmr_build.diagnostics.wording import a, listed
from qmr_build.load.attachments import Attachments
from qmr_build.load.codes import INVALID_VALUE, UNKNOWN_KIND, YAML_SYNTAX
from qmr_build.load.loaded import Loaded
from qmr_build.load.markdown_file import MarkdownFile, kind_in
from qmr_build.load.nodes import Fields, Items, Node, Scalar, Unparsed, documents
from qmr_build.load.normalise import normalise, spelling
from qmr_build.load.notes import load_note
from qmr_build.load.project import is_markdown
from qmr_build.load.reading import Reading
from qmr_build.load.schema import schema
from qmr_build.load.source import read_source
from qmr_build.load.typed import Converter, fields_converter
from qmr_build.load.validate import missing, validate
from qmr_build.model import Entry, Kind, Pack, System
from qmr_build.model.library import ANY_NAME
from qmr_build.model.names import id_of
from qmr_build.model.spelling import did_you_mean, keyed, near_miss

_NAME_LINE = re.compile(r"^(?:name|id):[ \t]*(.+)", re.MULTILINE | re.IGNORECASE)
_NAME_LIST = re.compile(
    r"^(?:aliases|former.?ids):(.*(?:\n[ \t-].*)*)", re.MULTILINE | re.IGNORECASE
)


def load_file(path: Path, name: str, pack: Pack, system: System, files: Attachments) -> Loaded:
    try:
        if not is_markdown(path.name):
            return load_source(read_source(path, name), pack, system, files)
        kind = kind_in(path)
        # Among secret notes, `kind: human` is just a property.
        if pack.secret and not near_miss(kind or "", keyed(system.kind_words)):
            return load_note(path, name, pack, files)
        if kind is None:
            return Loaded()
        return _load_markdown(MarkdownFile(read_source(path, name)), pack, system, files)
    except FaultError as fault:
        loaded = Loaded()
        text = fault.diagnostic.span.source.text
        loaded.give_up([fault.diagnostic], [path.stem, *_names_in(text)] if text else [ANY_NAME])
        return loaded


def load_source(
    source: Source,
    pack: Pack,
    system: System,
    files: Attachments | None = None,
    completed: Callable[[Fields], Fields] = lambda fields: fields,
) -> Loaded:
    loaded = Loaded()
    files = files or Attachments(pack.span.source.path.parent)
    for document in documents(source):
        if len(loaded.faults) >= MAX_ERRORS:
            loaded.unread[ANY_NAME] = loaded.faults[-1]
            break
        if isinstance(document, Unparsed):
            names = [source.path.stem, *_names_in(document.text)]
            loaded.give_up([document.fault.diagnostic], names)
            continue
        try:
            _load_entry(completed(as_fields(document)), pack, system, files, loaded)
        except FaultError as fault:
            loaded.give_up([fault.diagnostic], [source.path.stem, *_names(document)])
    return loaded


def _load_markdown(file: MarkdownFile, pack: Pack, system: System, files: Attachments) -> Loaded:
    if file.front.draft:
        return Loaded()
    loaded = load_source(file.fields, pack, system, files, file.completed)
    loaded.faults += file.warnings()
    return loaded


def as_fields(document: Node) -> Fields:
    if isinstance(document, Fields):
        return document
    raise FaultError(
        YAML_SYNTAX,
        document.span,
        "an entry is a set of fields, and this is "
        + ("a list" if isinstance(document, Items) else "plain text"),
        "start with `kind: creature` and `name: Eel`, with a space after each colon",
        "part several entries with a line that has only `---`",
    )


def text_of(document: Node, name: str) -> Scalar | None:
    """A field of a document that is not normalised yet."""
    for written, value in document.pairs if isinstance(document, Fields) else ():
        if spelling(written.text) == name and isinstance(value, Scalar) and not value.empty:
            return value
    return None


def _names(document: Node) -> list[str]:
    """All that a document may be called."""
    pairs = document.pairs if isinstance(document, Fields) else ()
    values = (
        v for name, v in pairs if spelling(name.text) in ("name", "id", "aliases", "formerids")
    )
    items = (
        it for value in values for it in (value.items if isinstance(value, Items) else [value])
    )
    return [item.text for item in items if isinstance(item, Scalar) and not item.empty]


def _names_in(text: str) -> list[str]:
    """The same, guessed from text that is not YAML."""
    listed = (name for found in _NAME_LIST.findall(text) for name in re.split(r"[,\n]", found))
    return [*_NAME_LINE.findall(text), *listed]


def _load_entry(
    node: Fields, pack: Pack, system: System, files: Attachments, loaded: Loaded
) -> None:
    kind = _kind_of(node, system)
    record = normalise(node, schema(kind.path))
    data = record.data
    is_annotation = isinstance(data.get("annotates"), str)
    if is_annotation:
        data.setdefault("name", data["annotates"])
        record.spans.setdefault(("name",), record.spans["annotates",])
    # What is shipped was validated before it was.
    unusable = set() if pack.shipped else validate(record, "entry" if is_annotation else kind.path)
    if () in unusable or ("name",) in unusable:
        loaded.give_up(list(dict.fromkeys(record.faults)), _names(node))
        return
    reading = Reading(record, pack.id, files, unusable, pack.shipped)
    sort: Any = Entry if is_annotation else kind.entry_type
    given = _arguments(sort, "entry" if is_annotation else kind.path)(data, (), reading)
    given["id"] = id_of(given.get("id") or given["name"], kind.name)
    if not given["id"]:
        message = "no address can be made of this, as it has no letters or digits"
        where = record.spans.get(("id",), record.spans["name",])
        record.faults.append(error(where, message, "add `id: my-name`").under(INVALID_VALUE))
    if not given["id"] or any(name not in given for name in _required(sort, kind.path)):
        loaded.give_up(record.faults, _names(node))
        return
    if pack.secret or "secret" in record.lost:
        given["secret"] = True
    origin = reading.origin()
    loaded.entries.append(sort(kind=kind, pack=pack, origin=origin, **given))
    loaded.faults += (*origin.faults, *reading.warnings)


@cache
def _arguments(sort: type[Entry], path: str) -> Converter:
    return fields_converter(sort, schema(path))


def _required(sort: type[Entry], path: str) -> list[str]:
    return [] if sort is Entry else [name for name in schema(path)["required"] if name != "kind"]


def _kind_of(node: Fields, system: System) -> Kind[Any]:
    written = text_of(node, "kind")
    if written and (found := system.kind_words.get(spelling(written.text))):
        return found
    names = [kind.name for kind in system.kinds]
    choices = f"the kinds are {listed(names)}"
    if not written:
        fault = missing(node.span, "kind", {})
        raise FaultError(fault.code, node.span, fault.message, f"add `kind:`; {choices}")
    if spelling(written.text) == "pack":
        message = "a pack is described by the pack.yml at the top of its folder, and nowhere else"
        raise FaultError(UNKNOWN_KIND, written.span, message, "move this to content/NAME/pack.yml")
    raise FaultError(
        UNKNOWN_KIND,
        written.span,
        f"{a(written.text)} is not a kind of entry in {system.name}",
        did_you_mean(written.text, keyed(names)),
        choices,
    )
