"""Holding a record to its schema, and saying in plain words where it falls short."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import islice
from typing import TYPE_CHECKING, Any

from qmr_build.diagnostics import Diagnostic, Span, error
from qmr_build.diagnostics.wording import count, listed, quoted
from qmr_build.load.codes import INVALID_VALUE, MISSING_KEY
from qmr_build.load.fields.normalise import Path, Record
from qmr_build.load.fields.schema import Schema, schema, synonyms, type_of
from qmr_build.load.limits import MAX_FAULTS
from qmr_build.model.spelling import did_you_mean, keyed

if TYPE_CHECKING:
    from jsonschema import ValidationError

_TYPES = {
    "string": "text",
    "integer": "a whole number",
    "number": "a number",
    "boolean": "`true` or `false`",
    "object": "fields of its own",
}


def validate(record: Record, path: str) -> set[Path]:
    """Note each fault in `record`, and give the paths of the parts that cannot be used."""
    if _is_valid(path)(record.data):
        return set()
    # Forty times slower, and slow to import, but its errors say what we need.
    from jsonschema import Draft202012Validator

    unusable: set[Path] = set()
    problems = Draft202012Validator(schema(path)).iter_errors(record.data)
    for number, problem in enumerate(islice(problems, MAX_FAULTS + 1)):
        where = tuple(problem.absolute_path)
        if number == MAX_FAULTS:
            return {()}
        if where not in unusable:
            for fault in _explain(problem, where, record):
                record.lose(where, fault)
        unusable.add(where)
    return unusable


@cache
def _is_valid(path: str) -> Callable[[Any], bool]:
    """Gives the quickest test of a schema. A browser has no jsonschema-rs."""
    try:
        from jsonschema_rs import validator_for
    except ImportError:
        from qmr_build.load.fields.pure_validator import is_valid

        return partial(is_valid, schema(path))
    return validator_for(schema(path)).is_valid


def _explain(problem: ValidationError, where: Path, record: Record) -> Iterator[Diagnostic]:
    part: Any = problem.schema
    span = record.spans[where]
    if problem.validator == "required":
        for name in part["required"]:
            if name not in problem.instance:  # type: ignore[operator]
                at = record.keys.get((*where, name), span)
                yield missing(at, name, part["properties"][name])
        return
    name = next((step for step in reversed(where) if isinstance(step, str)), "this")
    subject = f"each item of `{name}`" if where and isinstance(where[-1], int) else f"`{name}`"
    if "propertyNames" in problem.schema_path:
        subject = f"each name in `{name}`"
    takes, *hints = _takes(str(problem.validator), part, problem.instance, span)
    if name == "secret" and " " in str(problem.instance):
        hints = ["to hide only these words, write them in `gm_notes`"]
    hints = [hint for hint in hints if hint] or [part.get("description", "change or remove it")]
    yield error(span, f"{subject} takes {takes}", *hints).under(INVALID_VALUE)


def missing(span: Span, name: str, part: Schema) -> Diagnostic:
    hint = f"add `{name}:`. {part.get('description', '')}".strip()
    return error(span, f"`{name}` is missing", hint).under(MISSING_KEY)


def _takes(keyword: str, part: Schema, value: Any, span: Span) -> tuple[str, ...]:
    """What a field takes that this value is not, and any hints."""
    limit = part[keyword]
    match keyword:
        case "type" if type_of(part) == "string" or "x-shorthand" in part:
            return "one piece of text", _text_hint(span)
        case "type" if "properties" in part:
            return _TYPES["object"], f"the fields here are {listed(part['properties'])}"
        case "type" if type_of(part) == "object":
            return ("names, each with a colon and a value",)
        case "type":
            return (_TYPES[type_of(part)],)
        case "enum" | "const":
            choices = limit if keyword == "enum" else [limit]
            nearest = did_you_mean(str(value), keyed([*choices, *synonyms(part)]))
            return listed(choices, "or"), nearest or f"write one of those, such as `{choices[0]}`"
        case "minimum" | "maximum":
            return (f"{limit:,} at {'least' if keyword == 'minimum' else 'most'}",)
        case "minItems" | "maxItems":
            return (f"{count(limit, 'item')} at {'least' if keyword == 'minItems' else 'most'}",)
        case "maxLength":
            return f"{count(limit, 'letter')} at most", "shorten it"
        case "pattern":
            return ("a letter, then only letters, digits and underscores",)
        case "maxProperties" if "properties" not in part:
            return (f"{count(limit, 'item')} at most",)
        case "minProperties" | "maxProperties":
            return (f"exactly one of {listed(part['properties'])}",)
    return ("another form",)


def _text_hint(span: Span) -> str:
    if span.text.startswith(("[", "{")):
        return f"text that starts with a bracket needs quotes: `{quoted(span.text)}`"
    return "write it on one line after the colon, or indented under `|`, with no dashes"
