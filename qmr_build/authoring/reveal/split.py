"""One entry's text in two: what may be public, and what stays in the secret pack."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from textwrap import indent

from qmr_build.authoring.reveal.located import aliased, located, source_of
from qmr_build.authoring.yaml_text import YamlText, plain, walk
from qmr_build.authoring.yaml_writing import as_yaml
from qmr_build.diagnostics import RequestError, Span
from qmr_build.load.entries import text_of
from qmr_build.load.fields.facts import as_note, as_one_text, is_secret_label
from qmr_build.load.fields.schema import schema
from qmr_build.load.files.names import is_markdown
from qmr_build.load.hiding.fields import field_mark
from qmr_build.load.hiding.marked_items import as_meant, divided
from qmr_build.load.markdown.file import SHOWN_PROPERTIES, MarkdownFile
from qmr_build.load.markdown.front_matter import field_meant
from qmr_build.load.yaml.nodes import Fields, Items, Node, Scalar
from qmr_build.markup.hidden import Divided, divide
from qmr_build.markup.hidden.marks_in_text import without_marks
from qmr_build.markup.marks import NO, YES, Mark, is_secret_tag
from qmr_build.model import Entry, Note
from qmr_build.model.names import id_of, key
from qmr_build.model.spelling import keyed, near_miss


@dataclass(frozen=True)
class Split:
    lines: range
    """Those of its file that it takes up, from 0."""
    public: str
    secret: str = ""
    """An annotation, or a note of its own. It is empty if nothing stays."""
    comments: int = 0
    """How many YAML comments are in the public part."""


def unmarked(entry: Entry, added: Mapping[str, object]) -> Split:
    """An entry that is in the repository already, without its marks and with `added` fields."""
    lines, document, text = located(entry)
    left, added = _unmark(document, text, added)
    for name, value in (document.pairs[it] for it in left):
        if _tells_the_secret(name, value):
            text.set(name, "gm_notes")
        for scalar in (it for it in walk(value) if isinstance(it, Scalar)):
            if (bare := without_marks(scalar.text)) != scalar.text:
                text.set(scalar, bare.strip())
    if not is_markdown(entry.at().source.path.name):
        return Split(lines, text.edited() + _as_fields(added))
    file = MarkdownFile(source_of(entry))
    public = _rewritten(file, lines, text, added, without_marks(file.body.text))
    return Split(range(len(file.source.lines)), public)


def split(entry: Entry, added: Mapping[str, object]) -> Split:
    """An entry of a secret pack, as its public part with `added` fields, and what stays."""
    lines, document, text = located(entry)
    kept = _Kept(text, (*schema("entry")["properties"], *entry.kind.annotation_adds))
    left, added = _unmark(document, text, added)
    for index in left:
        kept.take_field(document, index, (), of_note=isinstance(entry, Note))
    if text.has_aliases and kept.as_yaml():
        raise aliased(entry)
    if not is_markdown(entry.at().source.path.name):
        secret = _annotation(entry) + kept.as_yaml() if kept.as_yaml() else ""
        return Split(lines, text.edited() + _as_fields(added), secret, text.comments_left())
    file = MarkdownFile(source_of(entry))
    body = _divided(file.body)
    hidden = [it for it in (body.for_gm, *body.remarks) if it]
    secret = ""
    if hidden or kept.as_yaml():
        if isinstance(entry, Note):
            hidden.insert(0, f"The secrets of [[{'/'.join(entry.file[1:])}]].")
        front = ("" if isinstance(entry, Note) else _annotation(entry)) + kept.as_yaml()
        secret = (f"---\n{front}---\n" if front else "") + "\n\n".join(hidden) + "\n"
    public = _rewritten(file, lines, text, added, without_marks(body.public))
    return Split(range(len(file.source.lines)), public, secret, text.comments_left())


def _rewritten(
    file: MarkdownFile, front: range, text: YamlText, added: Mapping[str, object], body: str
) -> str:
    """A Markdown file with the lines of its `front` matter edited, and with a new body."""
    lines = file.source.lines
    between = "".join(f"{it}\n" for it in lines[front.stop : file.body.span.line - 1])
    top = text.edited() + _as_fields(added)
    if added and not front:
        top = f"---\n{top}---\n"
    return top + between + (f"{body}\n" if body else "")


def _unmark(
    document: Fields, text: YamlText, added: Mapping[str, object]
) -> tuple[list[int], dict[str, object]]:
    """Takes out the fields that make it secret. Gives the other fields, and those to add."""
    left, more = [], dict(added)
    for index, (name, value) in enumerate(document.pairs):
        is_mark = Mark.SECRET in (field_mark(name, value) or Mark.NONE)
        if is_mark and name.text.lower() in ("tags", "tag"):
            text.cut(document, index)
            written = (it.text for it in walk(value) if isinstance(it, Scalar) and not it.empty)
            tags = [part for it in written for part in divide(it).public.split(",")]
            words = ([word for word in it.split() if not is_secret_tag(word)] for it in tags)
            if others := [" ".join(it) for it in words if it]:
                more[name.text] = others
        elif (is_mark and not _tells_the_secret(name, value)) or name.text.lower() in added:
            text.drop(document, index)
        else:
            left.append(index)
    return left, more


def _tells_the_secret(name: Scalar, value: Node) -> bool:
    """Whether a field is like a note's `secret: He is the heir`."""
    is_text = isinstance(value, Scalar) and value.text.strip().lower() not in {"", *YES, *NO}
    return is_text and field_meant(name.text) == "secret"


def _divided(text: Scalar, name: str = "") -> Divided:
    parts = divided(text, name)
    if parts.doubt and parts.doubt.stops:
        raise RequestError(f"{text.span.source.name}:{text.span.line}: {parts.doubt.message}")
    return parts


def _as_fields(fields: Mapping[str, object]) -> str:
    return as_yaml(fields) if fields else ""


def _annotation(entry: Entry) -> str:
    is_evident = entry.id == id_of(entry.name, entry.kind.name)
    return as_yaml({"kind": entry.kind.name, "annotates": entry.name if is_evident else entry.id})


@dataclass
class _Kept:
    """What is cut out of an entry to stay secret."""

    text: YamlText
    allowed: tuple[str, ...]
    """The fields that an annotation of it may have."""
    notes: list[str] = field(default_factory=list)
    lists: dict[str, str] = field(default_factory=dict)
    """The secret items of each field, as YAML."""
    comments: list[str] = field(default_factory=list)
    properties: dict[str, object] = field(default_factory=dict)
    """A note's properties that no reader sees."""

    def as_yaml(self) -> str:
        notes = {"gm_notes": "\n\n".join(self.notes) + "\n"} if self.notes else {}
        lists = "".join(f"{name}:\n{items}" for name, items in self.lists.items())
        return _as_fields(self.properties) + lists + _as_lines(self.comments) + _as_fields(notes)

    def take_field(
        self, node: Fields, index: int, within: tuple[Node, ...], *, of_note: bool = False
    ) -> None:
        name, written = node.pairs[index]
        value = as_meant(name, written)
        if field_meant(name.text) == "gm_notes" or _tells_the_secret(name, value):
            self.comments += self.text.cut(node, index)
            self._note(node if within else None, value)
        elif of_note and name.text.lower() not in SHOWN_PROPERTIES:
            self.comments += self.text.cut(node, index)
            self.properties[name.text] = plain(value)
        elif not within and key(name.text) == "facts":
            self._take_facts(node, index)
        elif any(map(_is_secret, _items(value))):
            self._take_items(node, index, value, within)
        else:
            if "%%" in name.text or "<!" in name.text:
                self._take_from(name, within)
            self._take_from(value, (*within, node), name.text)

    def _take_from(self, node: Node, within: tuple[Node, ...], name: str = "") -> None:
        if isinstance(node, Items):
            for item in node.items:
                self._take_from(item, (*within, node), name)
        elif isinstance(node, Fields):
            for index in range(len(node.pairs)):
                self.take_field(node, index, within)
        elif (public := without_marks((parts := _divided(node, name)).public)) != node.text:
            self.comments += [f"# {line}" for it in parts.remarks for line in it.splitlines()]
            part = within[-1] if len(within) > 1 and isinstance(within[-1], Fields) else None
            self._note(part, Scalar(node.span, parts.for_gm))
            self.text.set(node, public.strip())

    def _take_facts(self, entry: Fields, index: int) -> None:
        """Keeps back, as the GM's notes, the facts whose labels say that they are secret."""
        facts = entry.pairs[index][1]
        parts = [it for it in _items(facts) if isinstance(it, Fields)]
        is_all = all(is_secret_label(name.text) for part in parts for name, _ in part.pairs)
        if is_all:
            self.comments += self.text.cut(entry, index)
        for place, part in enumerate(parts):
            is_whole = all(is_secret_label(name.text) for name, _ in part.pairs)
            if is_whole and not is_all and isinstance(facts, Items):
                self.comments += self.text.cut(facts, place)
            for at, (name, value) in enumerate(part.pairs):
                if not is_secret_label(name.text):
                    self.take_field(part, at, (entry,))
                    continue
                self.comments += [] if is_whole else self.text.cut(part, at)
                if isinstance(text := as_one_text(value), Scalar) and text.text.strip():
                    self.notes.append(as_note(name.text, text.text.strip()))

    def _note(self, part: Fields | None, value: Node) -> None:
        """Notes on a part of the entry, such as a scene, are headed with its name."""
        passages = (
            it.text if isinstance(it, Scalar) else as_yaml(plain(it)) for it in _items(value)
        )
        if text := "\n\n".join(filter(None, map(str.strip, passages))):
            name = part and text_of(part, "name")
            heading = f"### {' '.join(divide(name.text).public.split())}\n\n" if name else ""
            self.notes.insert(len(self.notes) if part else 0, heading + text)

    def _take_items(self, node: Fields, index: int, value: Node, within: tuple[Node, ...]) -> None:
        name, items = node.pairs[index][0], _items(value)
        if within or not near_miss(name.text, keyed(self.allowed)):
            raise _cannot_stay(next(filter(_is_secret, items)).span, name.text)
        # These are written as a list, which `picture` is not.
        into = "pictures" if name.text.lower() in ("picture", "pictures") else name.text
        self.lists[into] = self.lists.get(into, "") + "".join(
            indent(it, "  ") for it in self._cut_items(node, index, value, items)
        )

    def _cut_items(self, node: Fields, index: int, value: Node, items: list[Node]) -> Iterator[str]:
        """An empty list left in public would hint that it had something in it."""
        is_all = all(map(_is_secret, items))
        if is_all:
            yield _as_lines(self.text.cut(node, index))
        for place, item in enumerate(items):
            if not _is_secret(item):
                self._take_from(item, (node, value))
                continue
            if not is_all and isinstance(value, Items):
                yield _as_lines(self.text.cut(value, place))
            yield f"- {indent(as_yaml(plain(item)), '  ').lstrip()}"


def _items(node: Node) -> list[Node]:
    """One item may be written without its list."""
    return node.items if isinstance(node, Items) else [node]


def _is_secret(item: Node) -> bool:
    mark = text_of(item, "secret")
    return bool(mark and mark.text.strip().lower() not in ("false", "no", "off"))


def _as_lines(lines: list[str]) -> str:
    return "".join(f"{line}\n" for line in lines)


def _cannot_stay(where: Span, field_name: str) -> RequestError:
    return RequestError(
        f"{where.source.name}:{where.line}: this item of `{field_name}` is secret, and an"
        " annotation cannot hold it; say it in `gm_notes` instead, or remove its `secret: true`"
    )
