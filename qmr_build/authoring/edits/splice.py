"""Changes the values in one YAML document, and no other letter of it."""

import re
from collections.abc import Collection, Iterable, Mapping
from itertools import accumulate
from pathlib import Path
from textwrap import indent
from typing import Any, NamedTuple

from qmr_build.authoring.edits import prose
from qmr_build.authoring.edits.merge import is_same, paired
from qmr_build.authoring.edits.reading import Data, Place, document_in, part_at
from qmr_build.authoring.edits.yaml_layout import Change, Part, changed, in_block, in_flow
from qmr_build.authoring.edits.yaml_out import (
    as_pair,
    field_text,
    flow_text,
    item_text,
    scalar_text,
    shortened,
    value_text,
)
from qmr_build.authoring.pairing import interleaved
from qmr_build.diagnostics import FaultError, Source, Span
from qmr_build.load.fields.normalise import spelling
from qmr_build.load.fields.schema import Schema, field_names
from qmr_build.load.yaml.nodes import Fields, Items, Node, Scalar
from qmr_build.markup.hidden import divide

_ALIAS = re.compile(r"\s*:\s*\*[^\s,\]}]+")
_COMMENT_BESIDE = re.compile(r"[ \t]+#.*")
_DASH = re.compile(r"(?:\s|#.*)*")


class _Value(NamedTuple):
    """One value that is to change."""

    old: Any
    new: Any
    part: Schema
    place: Place
    is_flow: bool

    def at(self, step: str | int, old: Any, new: Any, *, is_flow: bool) -> "_Value":
        return _Value(old, new, part_at(self.part, step), (*self.place, step), is_flow)


def keeping_hidden(old: str, new: str, written: str, *, is_gms: bool = False) -> str:
    """Gives `new` with the comments and secrets of `written`, which reads as `old` without them.

    In a text that `is_gms`, only comments are hidden.
    """

    def parts(text: str) -> tuple[list[str], list[str], bool]:
        found = divide(text)
        shown, for_gm = (found.uncommented, "") if is_gms else (found.public, found.for_gm)
        return shown.split(), [it for it in (*found.remarks, for_gm) if it], bool(found.doubt)

    if not (hidden := parts(written)[1]):
        return new
    text = prose.carried(old, new, written).strip()
    shown, kept, has_doubt = parts(text)
    if shown == parts(new)[0] and set(hidden) <= set(kept) and has_doubt <= parts(written)[2]:
        return text
    return "\n\n".join(filter(None, [new, *hidden]))


class Splicer:
    def __init__(self, text: str, spans: Mapping[Place, Span], whole: Collection[str] = ()) -> None:
        """`spans` tell which item is which. The fields in `whole` are written afresh."""
        self._text, self._spans, self._whole = text, spans, whole
        self._starts = [0, *accumulate(len(it) + 1 for it in text.split("\n"))]

    def spliced(self, document: Fields, old: Data, new: Data, whole: Schema) -> str:
        changes = self._fields(document, _Value(old, new, whole, (), document.braced))
        return self._text if changes is None else changed(self._text, changes)

    def with_texts(self, texts: Iterable[tuple[Scalar, str]]) -> str:
        """Gives the document with these scalars' texts in place of their own."""
        changes = [
            self._in_its_style(node, text) or Change(*self._bounds(node), flow_text(text, {}))
            for node, text in texts
        ]
        return changed(self._text, changes)

    def _inside(self, node: Node, value: _Value) -> list[Change] | None:
        """Gives the changes within a value, or None if it must be written afresh."""
        if value.place[0] in self._whole:
            return None
        if isinstance(node, Scalar):
            text = shortened(value.new, value.part)
            change = isinstance(text, str) and not node.empty and self._in_its_style(node, text)
            return [change] if change else None
        if isinstance(value.new, list) and isinstance(value.old, list):
            return self._items(node, value)
        if _is_free(value) and isinstance(value.new, dict) and _written_fields(node):
            return self._fields(node, value._replace(old=value.old or {}))
        if not (isinstance(node, Fields) and isinstance(value.new, dict)) or not isinstance(
            value.old, dict
        ):
            return None
        short = value.part.get("x-shorthand")
        if short not in value.old or short in self._names(node, value.part):
            return self._fields(node, value)
        old, new = (as_pair(it, value.part) for it in (value.old, value.new))
        if not (old and new and len(node.pairs) == 1):
            return None
        name, result = node.pairs[0]
        roll = [Change(*self._bounds(name), new[0])] if old[0] != new[0] else []
        side = value.at(str(short), old[1], new[1], is_flow=value.is_flow or node.braced)
        return roll + self._field(name, result, side._replace(part={}))

    def _field(self, name: Scalar, node: Node, value: _Value) -> list[Change]:
        if is_same(value.old, value.new):
            return []
        start, end = self._bounds(name)[1], self._end_of(name, node)
        value = _with_hidden(node, value)
        if not _ALIAS.match(self._text, start) and (inner := self._inside(node, value)) is not None:
            return inner
        if value.is_flow:
            return [Change(start, end, f": {flow_text(value.new, value.part)}")]
        text = value_text(value.new, value.part, name.span.column - 1, len(name.text))
        return [self._replaced(start, end, f":{text}")]

    def _item(self, node: Node, value: _Value) -> list[Change]:
        if is_same(value.old, value.new):
            return []
        value = _with_hidden(node, value)
        if (inner := self._inside(node, value)) is not None:
            return inner
        if value.is_flow:
            return [Change(*self._bounds(node), flow_text(value.new, value.part))]
        text = item_text(value.new, value.part, node.span.column - 1)
        return [self._replaced(*self._bounds(node), text)]

    def _replaced(self, start: int, end: int, text: str) -> Change:
        """Keeps a comment that was beside the old value, on the new one's first line."""
        comment = _COMMENT_BESIDE.match(self._text, end)
        if not comment:
            return Change(start, end, text)
        first, newline, rest = text.partition("\n")
        return Change(start, comment.end(), first + comment[0] + newline + rest)

    def _fields(self, node: Fields | Items, value: _Value) -> list[Change] | None:
        """The writer's own fields may each have a dash, as if they were a list."""
        fields = node if isinstance(node, Fields) else Fields(node.span, _written_fields(node))
        is_flow, pairs = value.is_flow or fields.braced, self._own_pairs(fields)
        dash = "- " if isinstance(node, Items) else ""
        names, margin = self._names(fields, value.part), node.span.column - 1 + len(dash)
        parts: list[Part] = []
        order: list[tuple[str, int | str]] = []
        for name, (written, inner) in zip(names, pairs, strict=True):
            step = value.at(name, value.old.get(name), value.new.get(name), is_flow=is_flow)
            changes = []
            if _is_free(step) and len(_written_fields(inner)) > len(step.old or ()):
                # Some are hidden, as a fact labelled `Secret` is.
                step = step._replace(old=step.old or {}, new=step.new or {})
            elif step.new is None and step.old is not None:
                step = step._replace(new="")
            # A field that is taken away stays for the sake of anything hidden in it.
            if step.new != "" or _with_hidden(inner, step).new:
                changes = self._field(written, inner, step)
                order.append((name, len(parts)))
            start = self._bounds(written)[0]
            start = self._text.rindex("-", 0, start) if dash else start
            parts.append(Part(start, self._end_of(written, inner), changes))
        usual = list(value.part.get("properties") or value.new)
        for name, new in value.new.items():
            if name not in names and not is_same(value.old.get(name), new):
                part = part_at(value.part, name)
                flow = flow_text({name: new}, {"properties": {name: part}})[1:-1]
                text = flow if is_flow else dash + field_text(name, new, part, margin)
                order.insert(_place_for(name, [it for it, _ in order], usual), (name, text))
        if "properties" not in value.part:
            read = iter(
                sorted((it for it in order if it[0] in usual), key=lambda it: usual.index(it[0]))
            )
            order = [next(read) if it[0] in usual else it for it in order]
        return self._laid_out(node, parts, [it for _, it in order], is_flow=is_flow)

    def _items(self, node: Items | Fields, value: _Value) -> list[Change] | None:
        """A list may be written as fields, as in `1-3: A boot` for each row."""
        is_flow = value.is_flow or self._text[self._bounds(node)[0]] in "[{"
        nodes = node.items if isinstance(node, Items) else list(map(_as_item, node.pairs))
        starts = {it.span[1:3]: at for at, it in enumerate(nodes)}
        spans = (self._spans.get((*value.place, at)) for at in range(len(value.old)))
        places = [starts.get(it[1:3]) if it else None for it in spans]
        each, pairs = part_at(value.part, 0), paired(value.old, value.new)
        is_undashed = isinstance(node, Fields)
        if None in places or (is_undashed and not _can_be_pairs(node, value, each)):
            return None
        changes, order = {}, {}
        for old, new in pairs.items():
            at = order[new] = places[old] or 0
            step = value.at(old, value.old[old], value.new[new], is_flow=is_flow)
            changes[at] = self._item(nodes[at], step)
        parts, end = [], self._bounds(node)[0]
        for at, item in enumerate(nodes):
            dash = _DASH.match(self._text, end)
            start, end = self._bounds(item)
            has_dash = dash and not is_flow and not is_undashed
            parts.append(Part(dash.end() if dash and has_dash else start, end, changes.get(at, [])))

        def written(item: Any) -> str:
            if is_undashed:
                pair = as_pair(item, each) or ("", str(shortened(item, each)))
                return f"{pair[0]}: {flow_text(pair[1], {}) if is_flow else scalar_text(pair[1])}"
            if is_flow:
                return flow_text(item, each)
            is_braced = isinstance(nodes[-1], Fields) and nodes[-1].braced
            if is_braced and len(line := flow_text(item, each)) < 90 and not as_pair(item, each):
                return f"- {line}"
            return f"- {item_text(item, each, node.span.column + 1)}"

        wanted = [order[at] if at in order else written(it) for at, it in enumerate(value.new)]
        unread: dict[int, int | str] = {at: at for at in range(len(nodes)) if at not in places}
        wanted = interleaved(wanted, unread, {at: new for new, at in order.items()})
        return self._laid_out(node, parts, wanted, is_flow=is_flow)

    def _laid_out(
        self, node: Node, parts: list[Part], wanted: list[int | str], *, is_flow: bool
    ) -> list[Change] | None:
        if wanted == list(range(len(parts))):
            return [change for it in parts for change in it.changes]
        if not parts or not wanted:
            return None
        if not is_flow:
            return [in_block(self._text, parts, wanted, is_list=isinstance(node, Items))]
        start, end = self._bounds(node)
        has_brackets = self._text[start] in "[{"
        return [in_flow(self._text, start, end, parts, wanted)] if has_brackets else None

    def _in_its_style(self, node: Scalar, text: str) -> Change | None:
        """Changes a text of several lines, and keeps those that still say the same."""
        start, end = self._bounds(node)
        header, newline, body = self._text[start:end].partition("\n")
        if not (newline and text):
            return None
        margin = re.findall(r"^[ \t]*(?=\S)", body, re.MULTILINE)[0]

        def folded(words: str) -> str:
            return re.sub(r"\n+", lambda it: f"{it[0]}\n{margin}", words)

        old = node.text.strip()
        if header.startswith("|"):
            new = f"{header}\n{indent(text, margin)}"
        elif header.startswith(">"):
            new = f"{header}\n{prose.carried(old, text, body, folded)}"
        else:
            new = prose.carried(old, text, self._text[start:end], folded)
        try:
            [(_, read)] = document_in(Source(Path(), "", f"text: {new}\n")).pairs
        except (FaultError, ValueError):
            return None
        is_right = isinstance(read, Scalar) and read.text.strip() == text
        return Change(start, end, new) if is_right else None

    def _names(self, node: Fields, part: Schema) -> list[str]:
        """Gives the field that each name means."""
        known = {spelling(a): b for a, b in field_names(part.get("properties", {})).items()}
        return [known.get(spelling(it.text), it.text.strip()) for it, _ in self._own_pairs(node)]

    def _own_pairs(self, node: Fields) -> list[tuple[Scalar, Node]]:
        """Leaves out those that `<<` brings in."""
        return [it for it in node.pairs if it[0].span[1:3] >= node.span[1:3]]

    def _end_of(self, name: Scalar, value: Node) -> int:
        alias = _ALIAS.match(self._text, self._bounds(name)[1])
        return alias.end() if alias else self._bounds(value)[1]

    def _bounds(self, node: Node) -> tuple[int, int]:
        """Gives where a node starts and ends, without the blank lines after block text."""
        span = node.span
        start = self._starts[span.line - 1] + span.column - 1
        if isinstance(node, Fields) and not node.braced and self._own_pairs(node):
            return start, self._end_of(*self._own_pairs(node)[-1])
        if isinstance(node, Items) and self._text[start] == "-":
            return start, self._bounds(node.items[-1])[1]
        end = self._starts[span.end_line - 1] + span.end_column - 1
        return start, start + len(self._text[start:end].rstrip())


def _with_hidden(node: Node, value: _Value) -> _Value:
    """Puts what is hidden in a text into the value that replaces it."""
    if not isinstance(node, Scalar):
        return value
    short, is_gms = value.part.get("x-shorthand"), "gm_notes" in value.place
    old, new = (it.get(short) if isinstance(it, dict) else it for it in (value.old, value.new))
    if not isinstance(new, str) or not isinstance(old, str | None):
        return value
    text = keeping_hidden(old or "", new, node.text.strip(), is_gms=is_gms)
    return value._replace(new=value.new | {short: text} if isinstance(value.new, dict) else text)


def _is_free(value: _Value) -> bool:
    """Whether the writer chooses the names of its fields, as in `facts`."""
    return isinstance(value.part.get("additionalProperties"), dict)


def _written_fields(node: Node) -> list[tuple[Scalar, Node]]:
    """Gives the fields of a mapping, or of a list that has one after each dash."""
    if not isinstance(node, Items):
        return node.pairs if isinstance(node, Fields) else []
    singles = [
        it.pairs[0]
        for it in node.items
        if isinstance(it, Fields) and not (it.braced or it.pairs[1:])
    ]
    return singles if len(singles) == len(node.items) and node.span.text[:1] == "-" else []


def _as_item(pair: tuple[Scalar, Node]) -> Node:
    return Fields(Span(*pair[0].span[:3], *pair[1].span[3:]), [pair])


def _can_be_pairs(node: Node, value: _Value, each: Schema) -> bool:
    own = set(map(spelling, each.get("properties", ())))
    is_one_item = isinstance(node, Fields) and own & {spelling(it.text) for it, _ in node.pairs}
    are_pairs = all(as_pair(it, each) or it in value.old for it in value.new)
    return "x-pairs" in value.part and not is_one_item and are_pairs


def _place_for(name: str, names: list[str], usual: list[str]) -> int:
    """Finds where a new field goes: after the nearest that comes before it in the usual order."""
    earlier = reversed(usual[: usual.index(name)] if name in usual else usual)
    return next((names.index(it) + 1 for it in earlier if it in names), 0)
