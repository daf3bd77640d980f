import inspect
import json

import pytest
from jsonschema import Draft202012Validator
from referencing import Registry, Resource

from qmr_build.kinds.situation import Step
from qmr_build.load.fields import typed
from qmr_build.load.fields.schema import attribute, schema, type_of
from qmr_build.model.entry import Picture, Relation
from qmr_build.systems import SYSTEMS
from qmr_build.systems.qmr.kinds.session import Gained
from qmr_build.systems.qmr.notation.parts import Notation
from qmr_build.systems.qmr.notation.written import Carried, Move, Quality, Weakness
from tests.helpers import ROOT

FILES = sorted((ROOT / "schemas").rglob("*.schema.json"))
TYPES = {
    **{kind.path: kind.entry_type for system in SYSTEMS.values() for kind in system.kinds},
    **{system.pack_schema: system.pack_type for system in SYSTEMS.values()},
}


def undescribed(part, path):
    for name, field in part.get("properties", {}).items():
        if not field.get("description"):
            yield f"{path}.{name}"
        yield from undescribed(field.get("items", field), f"{path}.{name}")


@pytest.mark.parametrize("path", TYPES)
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


@pytest.mark.parametrize("path", TYPES)
def test_every_list_and_text_has_a_limit(path):
    assert list(unbounded(schema(path), path)) == []


def test_each_field_of_a_type_is_in_a_schema(monkeypatch):
    """The loader itself refuses the other way round."""
    unwritten, convert = {}, typed.fields_converter

    def watched(factory, part):
        lacking = inspect.signature(factory).parameters.keys() - map(attribute, part["properties"])
        unwritten[factory] = unwritten.get(factory, lacking) & lacking
        return convert(factory, part)

    monkeypatch.setattr(typed, "fields_converter", watched)
    for path, entry_type in TYPES.items():
        watched(entry_type, schema(path))
    parsed = {*Notation.__match_args__, "pack"}
    supplied = {
        Move: {"pack"},
        **dict.fromkeys((Quality, Weakness, Carried), parsed),
        Gained: {*parsed, "secret"},
        Relation: {"god", "organisation"},
        Picture: {"attachment"},
        Step: {"outcome"},
        **{kind.entry_type: {"pack", "origin"} for it in SYSTEMS.values() for kind in it.kinds},
        **{
            it.pack_type: {
                "id",
                "shipped",
                "loose",
                "references",
                "attachments",
                "faults",
                "house_rules",
            }
            for it in SYSTEMS.values()
        },
    }
    left = {it: names - {"span", *supplied.get(it, ())} for it, names in unwritten.items()}
    assert {it: names for it, names in left.items() if names} == {}


@pytest.mark.parametrize(
    "field",
    [
        {"colour": {"type": "string"}},
        {"arcane": {"type": "string"}},
        {"type": {"enum": ["bonus", "cursed"]}},
        {"holds": {"type": "string"}},
        {"source": {"type": "string", "contentMediaType": "text/markdown"}},
    ],
    ids=lambda field: next(iter(field)),
)
def test_a_schema_cannot_drift_from_its_type(field):
    prop = schema("qmr/prop")
    with pytest.raises(typed.DriftError):
        typed.fields_converter(TYPES["qmr/prop"], prop | {"properties": prop["properties"] | field})
