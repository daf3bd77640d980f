"""From what people type to the canonical form that a schema describes.

The schema types each scalar, so `name: 1066` is text and `level: "2"` is a number. What cannot be
made to fit is passed on as it is, for the validator to explain.
"""

import re
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import groupby
from typing import Any

from qmr_build.diagnostics import Diagnostic, Finding, Span, error
from qmr_build.diagnostics.wording import listed, quoted
from qmr_build.load.codes import DUPLICATE_KEY, UNKNOWN_KEY, YAML_SYNTAX
from qmr_build.load.fields.facts import as_one_text, hint_to_keep
from qmr_build.load.fields.schema import Schema, field_names, synonyms, type_of
from qmr_build.load.limits import MAX_FAULTS
from qmr_build.load.yaml.nodes import Fields, Items, Node, Scalar
from qmr_build.model.names import key, signed_key, singulars
from qmr_build.model.spelling import keyed, near_miss, suggestion

Path = tuple[str | int, ...]

_BRITISH = {
    "organization": "organisation",
    "favor": "favour",
    "license": "licence",
    "defense": "defence",
}
_BOOLEANS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_NUMBER = re.compile(r"[+-]?\d{1,15}(\.\d{1,15})?")
_COLON = re.compile(r"\s*:")
_TIGHT_COLON = re.compile(r"([^:]*[^\W\d]):(?!//)(.+)")
_AFTER_THE_NOUN = re.compile(r"\s(?:of|in|on|at|by|for|with|near|under)\s|[,(/]")
_HIDING_FIELDS = {"secret", "gmnotes", "gmonly"}
MINUS_SIGNS = str.maketrans("−–—‐‑", "-----")


@dataclass
class Record:
    """One document's data, and where each part of it was written."""

    data: Any = None
    spans: dict[Path, Span] = field(default_factory=dict)
    keys: dict[Path, Span] = field(default_factory=dict)
    faults: list[Diagnostic] = field(default_factory=list)
    lost: set[str] = field(default_factory=set)
    words: dict[str, str] = field(default_factory=dict)
    """By field, what was written in place of a choice, such as `town` for `settlement`."""

    def lose(self, path: Path, fault: Diagnostic) -> None:
        self.faults.append(fault)
        if path:
            self.lost.add(str(path[0]))


@lru_cache(maxsize=4096)
def spelling(word: str) -> str:
    """A key or a choice without its case, its spacing or an American spelling."""
    bare = key(word).replace("-", "")
    return _BRITISH.get(bare, bare)


def normalise(node: Node, schema: Schema) -> Record:
    record = Record()
    record.data = _value(node, schema, (), record)
    return record


def _value(node: Node, schema: Schema, path: Path, record: Record) -> Any:
    record.spans[path] = node.span
    wanted = type_of(schema)
    if "x-joins" in schema:
        node = as_one_text(node)
    if wanted not in ("array", "object") and isinstance(node, Scalar):
        value = _scalar(node.text.strip(), wanted, schema)
        if "x-as-written" in schema and spelling(node.text) != spelling(value):
            record.words[str(path[-1])] = " ".join(node.text.split())
        return value
    if wanted == "array":
        items = node.items if isinstance(node, Items) else _undashed(node, schema, path, record)
        return [
            _value(item, schema["items"], (*path, index), record)
            for index, item in enumerate(item for item in items if not _is_empty(item))
        ]
    if wanted == "object":
        if isinstance(node, Scalar) and (short := schema.get("x-shorthand")):
            record.keys[(*path, short)] = node.span
            return {short: _value(node, schema["properties"][short], (*path, short), record)}
        node = _uncut(node, schema) if "properties" in schema else _merged(node)
        if isinstance(node, Fields):
            return _fields(node, schema, path, record)
    elif isinstance(node, Fields) and path and isinstance(path[-1], int):
        node = _rejoined(node.pairs[0]) if len(node.pairs) == 1 and _is_cut(node) else node
    if isinstance(node, Scalar):
        return _scalar(node.text.strip(), wanted, schema)
    return [] if isinstance(node, Items) else {}


def _scalar(text: str, wanted: str, schema: Schema) -> Any:
    if wanted in ("integer", "number"):
        if number := _NUMBER.fullmatch(text.translate(MINUS_SIGNS).removesuffix("%")):
            exact = float(number[0])
            return int(exact) if exact.is_integer() else exact
    elif wanted == "boolean":
        return _BOOLEANS.get(text.lower(), text)
    elif "enum" in schema or "const" in schema:
        choices = schema.get("enum") or [schema["const"]]
        if text in choices:
            return text
        return _choice(text, choices, schema)
    elif "contentMediaType" not in schema:
        return " ".join(text.split())
    return text


def _choice(text: str, choices: list[str], schema: Schema) -> str:
    meanings = {spelling(choice): choice for choice in choices}
    word = spelling(text)
    if "x-synonyms" not in schema:
        return meanings.get(word, text)
    meanings |= {spelling(other): choice for other, choice in synonyms(schema).items()}
    nouns = [word, *_nouns(text)] if "x-as-written" in schema else [word]
    forms = (form for noun in nouns for form in (noun, f"{noun}s", *singulars(noun)))
    return next((meanings[form] for form in forms if form in meanings), text)


def _nouns(phrase: str) -> list[str]:
    """Gives what a phrase may be a sort of, as `old port town` gives `porttown` and then `town`."""
    words = key(_AFTER_THE_NOUN.split(phrase.lower()[:200])[0]).split("-")
    return ["".join(words[start:]) for start in range(len(words))]


def _undashed(node: Node, schema: Schema, path: Path, record: Record) -> list[Node]:
    """Gives the items of a list that is not written as one: a single item, or one for each pair."""
    if "x-pairs" in schema and isinstance(node, Fields):
        own = set(map(spelling, schema["items"]["properties"]))
        if own.isdisjoint(spelling(name.text) for name, _ in node.pairs):
            pairs = _whole_pairs(node, path, record) if node.braced else node.pairs
            return [Fields(Span(*a.span[:3], *b.span[3:]), [(a, b)]) for a, b in pairs]
    return [node]


def _merged(node: Node) -> Node:
    """Reads a list of `- name: value` lines as the one set of names and values that it means."""
    if isinstance(node, Items):
        parts = [it for it in node.items if isinstance(it, Fields) and _has_colons(it)]
        if parts and len(parts) == len(node.items):
            return Fields(node.span, [pair for part in parts for pair in part.pairs])
    return node


def _has_colons(node: Fields) -> bool:
    return not (node.braced and any(map(_lacks_colon, node.pairs)))


def _uncut(node: Node, schema: Schema) -> Node:
    """`Good Homeland: Kadink` is a shorthand, though YAML makes it a mapping."""
    short = schema.get("x-shorthand")
    if short and isinstance(node, Fields) and _is_cut(node) and _starts_with_text(node, schema):
        whole = _rejoined(node.pairs[0])
        return Fields(node.span, [(Scalar(whole.span, short), whole), *node.pairs[1:]])
    return node


def _starts_with_text(node: Fields, schema: Schema) -> bool:
    """Whether the first pair is the shorthand's text, and not a field or a slip for one."""
    short, fields = schema["x-shorthand"], schema["properties"]
    name, value = node.pairs[0]
    first = spelling(name.text)
    if first in _HIDING_FIELDS or any(spelling(it.text) == short for it, _ in node.pairs):
        return False
    is_count = "x-counted" in fields[short] and isinstance(value, Scalar) and value.text.isdecimal()
    if not (" " in name.text or "x-one-word" in schema or is_count):
        return False
    meant = near_miss(name.text, keyed(fields))
    if meant and len(node.pairs) == 1 and first != spelling(meant):
        # Alone, `Troll: asleep` is no slip for `roll`, and `top: Roof` none for `to`.
        return meant != short or len(short) <= 3
    return not meant


def _is_cut(node: Fields) -> bool:
    """Whether this may be a line of text that YAML cut in two at a colon."""
    if not node.pairs or (node.braced and _lacks_colon(node.pairs[0])):
        return False
    return isinstance(node.pairs[0][1], Scalar)


def _rejoined(pair: tuple[Scalar, Node]) -> Scalar:
    before, after = pair
    assert isinstance(after, Scalar)
    return Scalar(Span(*before.span[:3], *after.span[3:]), f"{before.text}: {after.text}")


def _fields(node: Fields, schema: Schema, path: Path, record: Record) -> dict[str, Any]:
    known = schema.get("properties")
    data: dict[str, Any] = {}
    seen: dict[str, Scalar] = {}
    for written, value in _whole_pairs(node, path, record) if node.braced else node.pairs:
        name: str | None = written.text.strip()
        if known is not None and name not in known:
            name = _known_name(written, value, node, known, record)
        if name is None:
            continue
        same = signed_key(name) if known is None else name
        if same in seen:
            record.lose((*path, name), _repeated(written, seen[same], name))
            continue
        seen[same] = written
        where = (*path, name)
        record.keys[where] = written.span
        if not _is_empty(value):
            part = schema["additionalProperties"] if known is None else known[name]
            data[name] = _value(value, part, where, record)
    return data


def _lacks_colon(pair: tuple[Scalar, Node]) -> bool:
    """YAML reads the `b` of `{a: 1, b}` as a field with no value."""
    name, value = pair
    if not _is_empty(value):
        return False
    line = name.span.source.line(name.span.end_line)
    return not _COLON.match(line, name.span.end_column - 1)


def _whole_pairs(node: Fields, path: Path, record: Record) -> list[tuple[Scalar, Node]]:
    """The fields inside `{ }`. Anything else there is reported, since it would be lost."""
    whole: list[tuple[Scalar, Node]] = []
    for lacks_colon, pairs in groupby(node.pairs, _lacks_colon):
        if not lacks_colon:
            whole += pairs
        elif len(record.faults) <= MAX_FAULTS:
            fault = _cut_off([name for name, _ in pairs], whole[-1] if whole else None)
            record.lose(path, fault.under(YAML_SYNTAX))
    return whole


def _cut_off(pieces: list[Scalar], before: tuple[Scalar, Node] | None) -> Finding:
    first, last = pieces[0], pieces[-1].span
    if tight := _TIGHT_COLON.fullmatch(first.text):
        return error(
            first.span, "a colon needs a space after it", f"write `{tight[1]}: {tight[2]}`"
        )
    if not (before and isinstance(before[1], Scalar)):
        hint = "write `field: value`, or put quotes round text that has braces in it"
        return error(first.span, "inside `{ }`, this is not a field", hint)
    name, value = before[0].text, before[1]
    text = Span(*value.span[:3], *last[3:]).text
    if value.span.line != last.end_line or not text.startswith(value.text):
        text = ", ".join(it.text for it in (value, *pieces))
    message = "a comma ends a value inside `{ }`, so this was cut off from the text before it"
    return error(first.span, message, f"write `{name}: {quoted(text)}`")


def _known_name(
    written: Scalar, value: Node, node: Fields, known: Schema, record: Record
) -> str | None:
    """The field that a key means. A slip is reported, then read as meant, so nothing follows on."""
    if len(record.faults) > MAX_FAULTS:
        return None
    for other, name in field_names(known).items():
        if spelling(other) == spelling(written.text):
            return name
    meant = suggestion(written.text, keyed(known))
    hint = f"did you mean `{meant}`?" if meant else f"the fields here are {listed(known)}"
    is_slip = meant and near_miss(written.text, keyed([meant]))
    own = hint_to_keep(written, value) if "facts" in known and not is_slip else ""
    if not meant and spelling(written.text) in _HIDING_FIELDS:
        own = "this part cannot be hidden by itself: move what is secret to the entry's `gm_notes`"
    fault = error(written.span, f"there is no field called `{written.text}` here", hint, own)
    record.faults.append(fault.under(UNKNOWN_KEY))
    is_free = meant and all(spelling(name.text) != spelling(meant) for name, _ in node.pairs)
    return meant if is_free else None


def _repeated(written: Scalar, first: Scalar, name: str) -> Diagnostic:
    return error(
        written.span,
        f"`{name}` is given twice, here and on line {first.span.line}",
        "if another entry starts here, put a line with `---` before it"
        if name in ("kind", "name")
        else "merge the two, or delete one",
    ).under(DUPLICATE_KEY)


def _is_empty(node: Node) -> bool:
    return isinstance(node, Scalar) and (node.empty or not node.text.strip())
