"""The validator that a browser tries first gives the native one's verdicts."""

import json

from jsonschema_rs import validator_for

from qmr_build.load.fields.pure_validator import is_valid
from qmr_build.load.fields.schema import schema, type_of
from tests.load.test_schemas import TYPES

ANY_SORT = [True, False, 0, 1, 1.5, "", "a", "1 a", [], [[]], ["a"], {}, {"a": []}, {"a" * 999: 1}]
LIMITS = "minimum maximum maxLength minItems maxItems minProperties maxProperties".split()  # noqa: SIM905


def parts_of(part):
    yield part
    inside = map(part.get, ("items", "additionalProperties", "propertyNames"))
    for it in (*inside, *part.get("properties", {}).values()):
        if isinstance(it, dict):
            yield from parts_of(it)


def sample(part, size=None):
    """A value of the part's type, of this `size`, or else of a size that is valid."""
    if size is None:
        size = max(1, part.get("minimum", 1), part.get("minItems", 1))
    match type_of(part):
        case "string":
            return part.get("const") or part.get("enum", ["a" * size])[0]
        case "array":
            return [sample(part["items"])] * size
        case "object" if fields := part.get("properties"):
            return {it: sample(fields[it]) for it in (*part.get("required", ()), *[*fields][:size])}
        case "object":
            return {f"a{it}": sample(part["additionalProperties"]) for it in range(size)}
    return True if type_of(part) == "boolean" else size


def trials(part):
    """Values of every sort, those on each side of each limit, and those with one field wrong."""
    usual = sample(part)
    yield from (usual, *ANY_SORT)
    yield from (sample(part, part[it] + by) for it in LIMITS if it in part for by in (-1, 0, 1))
    if isinstance(usual, dict):
        yield from ({k: it for k, it in usual.items() if k != name} for name in usual)
        yield from (usual | {name: [[]]} for name in (*part.get("properties", ()), "other"))
        yield from ({"a" * 999: it} for it in usual.values())


def test_each_part_of_each_schema():
    parts = {json.dumps(it): it for path in (*TYPES, "entry") for it in parts_of(schema(path))}
    for part in parts.values():
        native, values = validator_for(part).is_valid, list(trials(part))
        assert [it for it in values if is_valid(part, it) != native(it)] == [], part
        assert {True, False} == set(map(native, values)), part


def test_a_keyword_that_it_does_not_know_is_left_to_jsonschema():
    assert not is_valid({"uniqueItems": True}, [1, 1])
