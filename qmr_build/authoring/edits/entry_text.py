"""The text of one entry or note: writing a new one, and changing one that is in a file."""

import re
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from qmr_build.authoring.edits.edit import faulty
from qmr_build.authoring.edits.merge import is_same, with_texts
from qmr_build.authoring.edits.reading import (
    EMPTY,
    TOP,
    Data,
    Read,
    document_in,
    read_text,
    schema_of,
)
from qmr_build.authoring.edits.secret_parts import public_part
from qmr_build.authoring.edits.splice import Splicer, keeping_hidden
from qmr_build.authoring.edits.yaml_out import as_document
from qmr_build.authoring.reveal.located import located, source_of
from qmr_build.authoring.yaml_text import walk
from qmr_build.diagnostics import FaultError, RequestError, Source
from qmr_build.load.entries import text_of
from qmr_build.load.fields.normalise import normalise
from qmr_build.load.fields.schema import Schema
from qmr_build.load.files.names import is_markdown
from qmr_build.load.hiding.fields import without_hidden
from qmr_build.load.hiding.marked_items import divided
from qmr_build.load.markdown.file import MarkdownFile
from qmr_build.load.markdown.front_matter import field_meant
from qmr_build.load.yaml.nodes import Fields, Scalar
from qmr_build.markup.hidden import divide
from qmr_build.model import Entry, Kind, Note
from qmr_build.model.note import PAGES
from qmr_build.model.note_view import NOTE

_HEADING = re.compile(r"#[ \t]+.*\n*")
_OTHER_NAMES = {"summary": "description", "aliases": "alias", "tags": "tag"}


def new_text(fields: Data, kind: Kind[Any], path: Path) -> str:
    if kind is not NOTE:
        return as_document(fields, schema_of(kind))
    front = {name: it for name, it in fields.items() if name != "description"}
    body = f"{fields['description']}\n" if "description" in fields else ""

    def text(properties: Data) -> str:
        top = as_document(properties, schema_of(NOTE))
        return f"---\n{top}---\n\n{body}" if top else body

    # The file's name may be all the title that it needs, and its text may have its tags.
    wanted = read_text(text(front), TOP / path.name, NOTE).fields
    for name in "title", "tags":
        fewer = {other: it for other, it in front.items() if other != name}
        if text(fewer) and read_text(text(fewer), TOP / path.name, NOTE).fields == wanted:
            front = fewer
    return text(front)


@dataclass(frozen=True)
class EntryText:
    """The lines that an entry has in its file. A Markdown file is all its entry's."""

    kind: Kind[Any]
    path: Path
    lines: range
    text: str
    folders: tuple[str, ...] = ()
    """Those that a note is in, within its pack or the notes' folder."""

    @classmethod
    def of(cls, entry: Entry) -> "EntryText":
        source = source_of(entry)
        lines = range(len(source.lines) - (not source.lines[-1]))
        try:
            lines = lines if is_markdown(source.path.name) else located(entry)[0]
        except RequestError as problem:
            raise faulty((), str(problem)) from None
        text = "".join(f"{it}\n" for it in source.lines[lines.start : lines.stop])
        for anchor in re.findall(r"(?<!\S)&([\w-]+)", text):
            if source.text.count(f"*{anchor}") > text.count(f"*{anchor}"):
                message = f"another entry repeats a part of {entry.name} with `*{anchor}`"
                raise faulty((), message, f"write that part out in {source.name}")
        folders = entry.folder[entry.pack.id != PAGES :] if isinstance(entry, Note) else ()
        return cls(entry.kind, source.path, lines, text, folders)

    @cached_property
    def read(self) -> Read:
        return read_text(self.text, TOP.joinpath(*self.folders, self.path.name), self.kind)

    @property
    def gms_text(self) -> str:
        """All of a secret note's text but its comments."""
        notes = self._file.front.for_gm if self._file else []
        return divide("\n\n".join([self._body, *notes])).uncommented.strip()

    def with_gms_text(self, text: str) -> str:
        """Gives a secret note's file with this in place of its `gms_text`."""
        old = divide(self._body).uncommented.strip()
        new = self._around(keeping_hidden(old, text, self._body, is_gms=True))
        if old == self.gms_text:
            return new
        # Its text now has all that its `gm_notes` had.
        return Splicer(new, {}).spliced(self._document, {"gm_notes": "-"}, {}, _front_schema())

    def changed(self, new: Data, *, is_public: bool, remarks: list[str]) -> "EntryText":
        """Gives it with the fields `new`, and with any `remarks` after the GM's notes.

        The result is read back. A field that does not say what it should is written afresh.
        """
        wrong = [name for name in {**self.read.fields, **new} if self._differs(name, new)]
        for is_last_try in False, True:
            with suppress(FaultError):
                text = self._spliced(new, remarks, wrong if is_last_try else [])
                # An empty file would be taken for a note that has been deleted.
                result = self._with(text if text.strip() else new_text(new, self.kind, self.path))
                read, wanted = (_said(it, is_public) for it in (result.read.fields, new))
                names = {**read, **wanted}.keys() - ({"tags"} if self.kind is NOTE else set())
                if not (found := [it for it in names if read.get(it) != wanted.get(it)]):
                    return result
                wrong = sorted(found)
        message = "this is written in a way that cannot be changed safely from here"
        raise faulty(tuple(wrong[:1]), message, "change it in its file")

    def _differs(self, name: str, new: Data) -> bool:
        return not is_same(self.read.fields.get(name), new.get(name))

    def _with(self, text: str) -> "EntryText":
        return replace(self, text=text)

    @cached_property
    def _file(self) -> MarkdownFile | None:
        source = Source(self.path, self.path.name, self.text)
        return MarkdownFile(source) if is_markdown(self.path.name) else None

    @cached_property
    def _document(self) -> Fields:
        file = self._file
        text = file.fields.text or self.text[: file.front.end] if file else self.text
        return document_in(Source(self.path, self.path.name, text))

    def _spliced(self, new: Data, remarks: list[str], whole: list[str]) -> str:
        old, new, file = dict(self.read.fields), dict(new), self._file
        if self._differs("gm_notes", new) or remarks:
            own = text_of(self._document, "gmnotes")
            notes = divide(own.text).uncommented.strip() if own else ""
            inline = old.get("gm_notes", "").removeprefix(notes).strip()
            if not new.get("gm_notes", "").endswith(inline):
                gathered = self._with(self._without_gms_parts())
                if gathered.text != self.text:
                    return gathered._spliced(new, remarks, whole)
            kept = new.get("gm_notes", "").removesuffix(inline).strip()
            old["gm_notes"], new["gm_notes"] = notes, "\n\n".join([kept, *remarks]).strip()
            old, new = ({name: it for name, it in side.items() if it != ""} for side in (old, new))
        schema, spans, text = schema_of(self.kind), self.read.record.spans, self.text
        if file and (self.kind is NOTE or not text_of(self._document, "description")):
            text = self._with_body(old, new)
            old, new = ({a: b for a, b in it.items() if a != "description"} for it in (old, new))
        if self.kind is NOTE:
            schema = _front_schema()
            record = normalise(without_hidden(self._document, keeps_gms_parts=False)[0], schema)
            old, new, spans = record.data, _properties(record.data, old, new, text), record.spans
        if not self._document.pairs:
            start = file.front.end if file else 0
            return f"---\n{as_document(new, schema)}---\n{text[start:]}" if new else text
        if file and not new and len(old) == len(self._document.pairs):
            return text[file.front.end :].lstrip("\n")
        return Splicer(text, spans, whole).spliced(self._document, old, new, schema)

    def _with_body(self, old: Data, new: Data) -> str:
        """Gives the file with its new text. A heading that is a note's name stays its name."""
        was, now, body = old.get("description", ""), new.get("description", ""), self._body
        heading = _HEADING.match(body) if self.kind is NOTE else None
        is_name = heading and divide(body).public.split() != was.split()
        top = heading[0] if heading and is_name else ""
        rest = body[len(top) :]
        if top and old.get("title") != new.get("title"):
            top = f"# {new['title']}{top[len(top.rstrip()) :]}"
        if was != now:
            rest = keeping_hidden(was, now, rest)
        if top and rest and not top.endswith("\n"):
            top += "\n\n"
        return self._around(top + rest)

    @property
    def _body(self) -> str:
        return self._file.body.text if self._file else ""

    def _around(self, body: str) -> str:
        """Gives a Markdown file with another body."""
        if not self._body:
            return self.text + (f"\n{body}\n" if body else "")
        start = self.text.rindex(self._body)
        return self.text[:start] + body + self.text[start + len(self._body) :]

    def _without_gms_parts(self) -> str:
        """Takes the GM's passages out of the other texts, so that `gm_notes` can have them all."""

        def bare(node: Scalar) -> str:
            return "\n\n".join([divided(node).public, *divided(node).remarks]).strip()

        text, body = self.text, self._file and self._file.body
        if body and divided(body).for_gm:
            text = self._around(bare(body))
        fields = (it for it in walk(self._document) if isinstance(it, Fields))
        notes = [b for it in fields for a, b in it.pairs if field_meant(a.text) == "gm_notes"]
        values = (it for _, value in self._document.pairs for it in walk(value) if it not in notes)
        texts = (it for it in values if isinstance(it, Scalar) and "\n" in it.text)
        return Splicer(text, {}).with_texts(
            (it, bare(it)) for it in texts if divide(it.text).for_gm
        )


def _said(fields: Data, is_public: bool) -> Data:
    shown = public_part(fields) if is_public else fields
    return with_texts(shown, lambda it: " ".join(it.split()))  # type: ignore[no-any-return]


def _properties(written: Data, old: Data, new: Data, text: str) -> Data:
    """Gives a note's properties with the changes from `old` to `new`, less its text's tags."""
    changes = {name: new.get(name) for name in {**old, **new} if old.get(name) != new.get(name)}
    if "tags" in changes:
        tags = new.get("tags", ())
        changes["tags"] = [
            it for it in tags if it in written.get("tags", ()) or f"#{it}" not in text
        ]
    return {name: it for name, it in (written | changes).items() if it not in EMPTY}


def _front_schema() -> Schema:
    """Gives the schema of a note's properties, in which `description` is its summary."""
    fields = (it for it in schema_of(NOTE)["properties"].items() if it[0] != "description")
    own = {name: it | {"x-also": [_OTHER_NAMES.get(name, name)]} for name, it in fields}
    return {"type": "object", "properties": own}
