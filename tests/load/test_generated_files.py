import math
from copy import deepcopy
from functools import cache

import pytest
import yaml
from hypothesis import example, given, settings
from hypothesis import strategies as st

from qmr_build.load.fields.schema import schema, type_of
from qmr_build.load.files.attachments import Attachments
from qmr_build.load.files.project import Project
from qmr_build.load.packs import UnusablePackError, load_pack
from qmr_build.systems import SYSTEMS
from qmr_build.systems.qmr.notation.ranks import RANKS
from tests.helpers import FIVE, ROOT, sheet
from tests.load.loading import assert_positioned, compile_and_show, pack_for
from tests.strategies import EXAMPLES, junk, seeded

KINDS = [(system.id, kind.path) for system in SYSTEMS.values() for kind in system.kinds]
YAML = junk(
    *("kind: creature\n", "kind: table\n", "name: Eel\n", "strengths:", "rows:", "Good Teeth"),
    *("\n  - ", "\n  ", "\n---\n", "\n...\n", ": ", "? ", "&a ", "*a", "<<: ", "!!int ", "!x "),
    *("%YAML 1.1\n", "\\ud800", "\\U00110000", "\\0", "\ufeff", *"[]{},\"'|>#\t\r\0"),
)
NOTED_PLACE = b"""
{kind: map, name: Fen, columns: 1, rows: 1}
---
{kind: place, name: Sump, map: Fen, hexes: ["0101"], gm_notes: Quicksilver.}
"""
ODD = st.sampled_from(
    [
        *(None, True, False, [], {}, [[]], [None], {"name": None}, "", " ", "-", "*", "/", "the"),
        *(0, 1, -1, 2, 99, 1000, 10**30, -(10**400), 0.5, 1e308, math.inf, math.nan, "²", "1e999"),
        *("Good", "Good *", "Good ()", "Poor Vain", "Master [+2] Strong", "Good Homeland"),
        *("Good Organisation: ?", "Good Ordination* (Elal)", "Expert Animal Companion", "Heal 99"),
        *("[[Goblin]]", "[[|]]", "[[/]]", "a//b", "../pack.yml", "\0", "\ud800", "x" * 300),
        *("d1", "20d1000", "9-1", "1+", "00", "0101-9999", "0000", "1/0", "a|b\n-|-\n|"),
    ]
)


@cache
def shipped(system, path):
    found = []
    for pack in sorted((ROOT / "content").iterdir()):
        if yaml.safe_load((pack / "pack.yml").read_bytes()).get("system", "qmr") == system:
            plural = next(kind.plural for kind in SYSTEMS[system].kinds if kind.path == path)
            for file in sorted((pack / plural).rglob("*.yml")):
                found += yaml.load_all(file.read_bytes(), yaml.BaseLoader)
    return found


def fitting(part, names):
    """Values in the shape that a part of a schema asks for."""
    if "const" in part or "enum" in part:
        return st.sampled_from(part.get("enum") or [part["const"]])
    if "x-refers-to" in part:
        return st.sampled_from(names(tuple(part["x-refers-to"])) or ["Nobody"])
    if "items" in part:
        return st.lists(fitting(part["items"], names), min_size=1, max_size=3)
    if "properties" in part:
        fields = {name: fitting(it, names) for name, it in part["properties"].items()}
        required = {name: fields.pop(name) for name in part.get("required", ())}
        return st.fixed_dictionaries(required, optional=fields)
    text = st.sampled_from(names(("quality", "spell", "god")) or ["Dodge"])
    text |= st.builds("{} {}".format, st.sampled_from(RANKS), text)
    if type_of(part) == "object":
        return st.dictionaries(text, fitting(part["additionalProperties"], names), max_size=2)
    number = st.integers(-3, 12) | st.sampled_from([part.get("maximum", 10**30), -(10**400)])
    return {"string": text, "boolean": st.booleans()}.get(type_of(part), number)


def slots(value, part):
    """Each place where a value is or could be: what holds it, its key there, and its schema."""
    if isinstance(value, dict):
        known = part.get("properties", {})
        for name in {**value, **known}:
            yield value, name, known.get(name, {})
            yield from slots(value.get(name), known.get(name, {}))
    elif isinstance(value, list):
        for index, item in enumerate(value):
            yield value, index, part.get("items", {})
            yield from slots(item, part.get("items", {}))


def mutated(draw, document, path, library, system):
    def names(kinds):
        pack = next((it.id for it in library.packs.values() if it.system == system), None)
        return [*library.names(pack, kinds).values(), str(document.get("name"))]

    document = deepcopy(document)
    for _ in range(draw(st.integers(1, 3))):
        places = list(slots(document, schema(path)))
        holder, name, part = places[draw(st.integers(0, len(places) - 1))]
        old = holder[name] if isinstance(holder, list) else holder.get(name)
        match draw(st.sampled_from(["fitting", "fitting", "odd", "near"])), old:
            case "fitting", _:
                new = draw(fitting(part, names))
            case "near", str():
                cut = draw(st.integers(0, len(old)))
                new = old[:cut] + draw(st.sampled_from(["", *"0-*(: "])) + old[cut + 1 :]
            case "near", list():
                new = draw(st.sampled_from([old[1:], old[:-1], old[::-1], old + old]))
            case _:
                new = draw(ODD)
        holder[name] = deepcopy(new)
    return yaml.dump(document, sort_keys=False).encode()


@seeded
@given(data=st.binary() | st.text().map(str.encode) | YAML.map(str.encode))
@example(data=b"[")
@example(data=NOTED_PLACE)
def test_any_file_gives_entries_or_positioned_faults(library, data):
    compile_and_show(library, pack_for(library, "qmr"), data)


@pytest.mark.parametrize(("system", "path"), KINDS)
@settings(seeded, max_examples=max(1, EXAMPLES // 20))
@given(data=st.data())
def test_a_mutated_entry_is_shown_or_has_positioned_faults(library, system, path, data):
    examples = schema(path)["examples"]
    entry = data.draw(
        st.sampled_from(examples) | st.sampled_from(shipped(system, path) or examples)
    )
    text = mutated(data.draw, entry, path, library, system)
    assert any(compile_and_show(library, pack_for(library, system), text))


@settings(seeded, max_examples=max(1, EXAMPLES // 5))
@given(data=st.data())
def test_a_mutated_pack_is_shown_or_has_positioned_faults(library, tmp_path, data):
    ruling = {"entry": "Marl Tussock", "extra_ranks": 1, "reason": "Pizza."}
    fields = {"kind": "pack", "name": "Mine", "house_rules": {}, "rulings": [ruling]}
    file = tmp_path / "pack.yml"
    file.write_bytes(mutated(data.draw, fields, "qmr/pack", library, "qmr"))
    try:
        project, files = Project(tmp_path), Attachments(tmp_path)
        pack, faults = load_pack("mine", file, project, SYSTEMS, files, trusted=False)
    except UnusablePackError as fault:
        assert_positioned([fault.diagnostic])
    else:
        assert_positioned(faults)
        assert any(compile_and_show(library, pack, sheet(*FIVE, "Good Riding").encode()))
