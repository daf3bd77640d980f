"""From one file to its entries."""

import re
from functools import cache
from pathlib import Path
from typing import Any

from qmr_build.diagnostics import MAX_ERRORS, FaultError, Source, error, has_errors
from qmr_build.diagnostics.wording import a, listed
from qmr_build.load.codes import INVALID_VALUE, UNKNOWN_KIND, YAML_SYNTAX
from qmr_build.load.fields.normalise import normalise, spelling
from qmr_build.load.fields.reading import Reading
from qmr_build.load.fields.schema import schema, synonyms
from qmr_build.load.fields.typed import Converter, fields_converter
from qmr_build.load.fields.validate import missing, validate
from qmr_build.load.files.attachments import Attachments
from qmr_build.load.files.names import is_markdown
from qmr_build.load.files.project import Project
from qmr_build.load.hiding.fields import Hidden, may_have_hidden, without_hidden
from qmr_build.load.loaded import Loaded
from qmr_build.load.markdown.file import MarkdownFile
from qmr_build.load.notes import load_note
from qmr_build.load.yaml.nodes import Fields, Items, Node, Scalar, Unparsed, documents
from qmr_build.markup.marks import Mark
from qmr_build.model import Entry, Kind, Pack, System
from qmr_build.model.library import ANY_NAME
from qmr_build.model.names import id_of
from qmr_build.model.spelling import did_you_mean, keyed, near_miss

_NAME_LINE = re.compile(r"^(?:name|id):[ \t]*(.+)", re.MULTILINE | re.IGNORECASE)
_NAME_LIST = re.compile(
    r"^(?:aliases|former.?ids):(.*(?:\n[ \t-].*)*)", re.MULTILINE | re.IGNORECASE
)


def load_file(
    path: Path, project: Project, pack: Pack, system: System, files: Attachments
) -> Loaded:
    """Reads the entries of one file in a pack. In a secret pack it may be a note instead."""
    try:
        if not is_markdown(path.name):
            return load_source(project.read(path), pack, system, files)
        found = _as_far_as_readable(path, project)
        # Among secret notes, `kind: human` is just a property.
        if pack.secret and not near_miss(found.kind or "", keyed(system.kind_words)):
            return load_note(path, project, pack, files)
        if found.kind is None or Mark.DRAFT in found.mark:
            return Loaded(mark=found.mark)
        return load_source(MarkdownFile(project.read(path)), pack, system, files)
    except FaultError as fault:
        loaded = Loaded(mark=Mark.SECRET)
        text = fault.diagnostic.span.source.text
        loaded.give_up([fault.diagnostic], [path.stem, *_names_in(text)] if text else [ANY_NAME])
        return loaded


def load_source(
    file: Source | MarkdownFile, pack: Pack, system: System, files: Attachments | None = None
) -> Loaded:
    markdown = file if isinstance(file, MarkdownFile) else None
    source = file.fields if isinstance(file, MarkdownFile) else file
    loaded = Loaded(mark=markdown.mark if markdown else Mark.NONE)
    files = files or Attachments(pack.folder)
    has_hidden = markdown or may_have_hidden(source.text)
    for document in documents(source):
        if len(loaded.faults) >= MAX_ERRORS and has_errors(loaded.faults):
            loaded.unread[ANY_NAME] = loaded.faults[-1]
            break
        if isinstance(document, Unparsed):
            names = [source.path.stem, *_names_in(document.text)]
            loaded.give_up([document.fault.diagnostic], names)
            continue
        try:
            fields = markdown.completed(as_fields(document)) if markdown else as_fields(document)
            fields, hidden = without_hidden(fields) if has_hidden else (fields, Hidden())
            mark = loaded.mark | hidden.mark
            if Mark.DRAFT in mark:
                continue
            if has_errors(hidden.faults):
                loaded.give_up(hidden.faults, [source.path.stem, *_names(fields)])
            else:
                loaded.faults += hidden.faults
                _load_entry(fields, pack, system, files, loaded, is_marked=Mark.SECRET in mark)
        except FaultError as fault:
            loaded.give_up([fault.diagnostic], [source.path.stem, *_names(document)])
    return loaded


def _as_far_as_readable(path: Path, project: Project) -> MarkdownFile:
    """A Markdown file that is no entry is not checked, so a fault in it does not count."""
    try:
        return MarkdownFile(project.read(path))
    except FaultError as fault:
        return MarkdownFile(fault.diagnostic.span.source)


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
    node: Fields, pack: Pack, system: System, files: Attachments, loaded: Loaded, *, is_marked: bool
) -> None:
    kind = _kind_of(node, system)
    record = normalise(node, schema(kind.path))
    data = record.data
    is_annotation = isinstance(data.get("annotates"), str)
    if is_annotation:
        data.setdefault("name", data["annotates"])
        record.spans.setdefault(("name",), record.spans["annotates",])
    is_plain = is_annotation and not kind.annotation_adds
    sort: Any = Entry if is_plain else kind.entry_type
    path = "entry" if is_plain else kind.path
    # What is shipped was validated before it was.
    unusable = set() if pack.shipped else validate(record, path)
    if () in unusable or ("name",) in unusable:
        loaded.give_up(list(dict.fromkeys(record.faults)), _names(node))
        return
    reading = Reading(record, pack.id, files, unusable, pack.shipped)
    given = converter_for(sort, path)(data, (), reading)
    given["id"] = id_of(given.get("id") or given["name"], kind.name)
    if not given["id"]:
        message = "no address can be made of this, as it has no letters or digits"
        where = record.spans.get(("id",), record.spans["name",])
        record.faults.append(error(where, message, "add `id: my-name`").under(INVALID_VALUE))
    required = () if is_plain else schema(path)["required"]
    if not given["id"] or any(name not in given for name in required if name != "kind"):
        loaded.give_up(record.faults, _names(node))
        return
    if pack.secret or is_marked or "secret" in record.lost:
        given["secret"] = True
    origin = reading.origin()
    loaded.entries.append(sort(kind=kind, pack=pack, origin=origin, **given))
    loaded.faults += (*origin.faults, *reading.warnings)


@cache
def converter_for(sort: type, path: str) -> Converter:
    """Gives what turns a record that fits the schema at `path` into the arguments of `sort`."""
    return fields_converter(sort, schema(path))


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
        _kind_meant(written.text, system),
        choices,
    )


def _kind_meant(word: str, system: System) -> str:
    """A hint for a slip, for another word such as `monster`, or for a type such as `town`."""
    for kind in system.kinds:
        if spelling(word) in map(spelling, kind.aliases):
            return f"write `kind: {kind.name}`"
    for kind in system.kinds:
        types = schema(kind.path)["properties"].get("type", {})
        if spelling(word) in map(spelling, (*types.get("enum", ()), *synonyms(types))):
            return f"write `kind: {kind.name}` and `type: {word}`"
    return did_you_mean(word, keyed(kind.name for kind in system.kinds))
