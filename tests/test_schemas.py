import json

import pytest
from jsonschema import Draft202012Validator
from referencing import Registry, Resource

from qmr_build.load.schema import schema, type_of
from qmr_build.systems import SYSTEMS
from tests.helpers import ROOT

FILES = sorted((ROOT / "schemas").rglob("*.schema.json"))
KINDS = sorted({kind.path for system in SYSTEMS.values() for kind in system.kinds})


def undescribed(part, path):
    for name, field in part.get("properties", {}).items():
        if not field.get("description"):
            yield f"{path}.{name}"
        yield from undescribed(field.get("items", field), f"{path}.{name}")


@pytest.mark.parametrize("path", [*KINDS, "pack"])
def test_every_field_is_described(path):
    assert list(undescribed(schema(path), path)) == []


def test_any_validator_can_use_them():
    files = {path.as_uri(): json.loads(path.read_bytes()) for path in FILES}
    for content in files.values():
        Draft202012Validator.check_schema(content)
    registry = Registry().with_resources(
        (uri, Resource.from_contents(it)) for uri, it in files.items()
    )
    creature = {"$ref": (ROOT / "schemas/qmr/creature.schema.json").as_uri()}
    validator = Draft202012Validator(creature, registry=registry)
    assert validator.is_valid({"kind": "creature", "name": "Eel", "strengths": ["Good Teeth"]})
    assert not validator.is_valid({"kind": "creature", "name": "Eel", "colour": "green"})


def unbounded(part, path):
    bound = {"array": "maxItems", "string": "maxLength"}.get(type_of(part))
    if bound and not {bound, "enum", "const"} & part.keys():
        yield path
    inside = {name: part.get(name) for name in ("items", "additionalProperties")}
    for name, field in (inside | part.get("properties", {})).items():
        if isinstance(field, dict):
            yield from unbounded(field, f"{path}.{name}")


@pytest.mark.parametrize("path", [*KINDS, "pack"])
def test_every_list_and_text_has_a_limit(path):
    assert list(unbounded(schema(path), path)) == []
