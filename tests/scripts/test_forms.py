"""The workshop's forms save what they were given, and the schemas' hints make sense."""

import pytest

from qmr_build.edition.source import entry_fields
from qmr_build.kinds.relations import MUTUAL_STANCES
from qmr_build.load.fields.schema import schema
from qmr_build.render.forms import forms_data
from qmr_build.systems import SYSTEMS
from qmr_build.systems.qmr.notation.ranks import RANKS
from tests.scripts.node import run

MODULES = {
    "workshop/kinds.js": "kindsIn, kindCalled, headOf",
    "workshop/values.js": "fieldsToSave, placeAsTyped, secretTickFor",
    "workshop/ranks.js": "withRank",
    "workshop/saving.js": "editOf, draftOf",
}
PATHS = sorted({kind.path for it in SYSTEMS.values() for kind in it.kinds} | {"note"})


def in_forms(library, function, cases):
    """`function` is also given `kind`, which finds one by its name and game."""
    whole = f"""((kinds) => {{
      const kind = (name, game = "qmr") => kindCalled(kinds, name, game);
      return {function};
    }})(kindsIn(forms))"""
    return run(MODULES, whole, cases, forms=forms_data(library))


def test_opening_a_shipped_entry_and_saving_it_changes_nothing(library):
    cases = [(it.pack.system, entry_fields(it, lambda text: text.text)) for it in library.entries]
    saved = in_forms(
        library,
        """([game, fields]) => [fields, {}].map((found) =>
          fieldsToSave(kind(fields.kind, game).schema, { fields, found }))""",
        cases,
    )
    assert len(cases) > 400
    for (_, fields), (untouched, retyped) in zip(cases, saved, strict=True):
        assert list(untouched.items()) == list(fields.items())
        # So a change to one row of a list leaves the other rows as they were.
        assert retyped == fields


def test_what_is_typed_is_saved_as_a_person_would_write_it(library):
    typed = {
        "kind": "creature",
        "fortune": " 2",
        "summary": " ",
        "name": " Eel ",
        "tags": ["", "a"],
        "strengths": ["Good ", {"quality": "Good Teeth", "note": ""}, "", "Bad Rank"],
        "facts": {"Voice": "", "1066": "yes"},
    }
    table = {"kind": "table", "name": "T", "rows": ["1-3: A boot.", "", "4\tEels", "2d6 eels: wet"]}
    creature, rolled = in_forms(
        library,
        "(fields) => fieldsToSave(kind(fields.kind).schema, { fields, found: {} })",
        [typed, table],
    )
    assert list(creature.items()) == [
        *[("kind", "creature"), ("name", "Eel"), ("strengths", ["Good Teeth", "Bad Rank"])],
        *[("fortune", 2), ("facts", {"1066": "yes"}), ("tags", ["a"])],
    ]
    assert rolled["rows"] == [
        *({"roll": "1-3", "result": "A boot."}, {"roll": "4", "result": "Eels"}),
        "2d6 eels: wet",
    ]
    place = "(fields) => placeAsTyped(kind('creature').schema, fields, ['strengths', 1, 'quality'])"
    assert in_forms(library, place, [typed]) == [["strengths", 3, "quality"]]


def test_another_rank_changes_nothing_else(library):
    assert in_forms(
        library,
        """(text) => withRank(
          kind("creature").schema.properties.strengths.items.properties.quality,
          text, { rank: "Expert" })""",
        ["Good [+2] Homeland: Kadink", "good Fire* (Blue)", "Goodwill", "Average [0] Good Looks"],
    ) == [
        *("Expert [+4] Homeland: Kadink", "Expert Fire* (Blue)"),
        *("Expert Goodwill", "Expert [+4] Good Looks"),
    ]


def test_an_entry_has_one_unpublished_edit_and_a_published_one_is_never_changed(library):
    before = {"kind": "place", "name": "Fen"}
    first = {"id": "a", "action": "write", "name": "Bog", "kind": "place", "pack": "ours"}
    first |= {"target": "ours/places/fen", "before": before, "after": before | {"name": "Bog"}}
    again, later = in_forms(
        library,
        """(edit) => editOf([edit], kind("place"),
          { ...draftOf(edit, kind("place")), fields: { ...edit.after, name: "Mire" } })""",
        [first, first | {"published": "files"}],
    )
    assert again == first | {"name": "Mire", "after": before | {"name": "Mire"}}
    assert later == again | {"id": "a+", "before": first["after"]}


def test_every_form_starts_with_its_name_and_whether_it_is_secret(library):
    [heads] = in_forms(library, "() => kinds.map((it) => headOf(it.schema))", [None])
    assert {tuple(it) for it in heads} == {("kind", "name", "secret"), ("title", "secret")}


def test_only_a_public_row_that_can_be_secret_has_a_tick_to_set(library):
    tick = "([fields, where]) => secretTickFor(kind('map').schema, fields, where) ?? null"
    cases = [
        ({"pins": [{}, {}]}, ["pins", 1, "to"]),
        ({"pins": [{}], "secret": True}, ["pins", 0, "to"]),
        ({"pins": [{"secret": True}]}, ["pins", 0, "to"]),
        ({"areas": [{}]}, ["areas", 0]),
        ({}, ["description"]),
    ]
    assert in_forms(library, tick, cases) == [["pins", 1, "secret"], None, None, None, None]


def parts_of(part):
    yield part
    for inner in (*part.get("properties", {}).values(), part.get("items")):
        if inner:
            yield from parts_of(inner)


@pytest.mark.parametrize("path", PATHS)
def test_the_hints_name_what_is_there(path):
    for part in parts_of(schema(path)):
        named = {*part.get("x-usual", ()), *part.get("x-head", ())}
        assert named <= part.get("properties", {}).keys()
        assert part.get("x-control") in (
            None,
            "long",
            "picture",
            "pins",
            "yes-no",
            "lines",
            "ticks",
        )
        if "x-labels" in part:
            assert list(part["x-labels"]) == part["enum"]
        if "x-ranks" in part:
            assert part["x-ranks"] == {it: it.signed for it in RANKS}


def test_a_god_is_offered_the_stances_that_it_may_take():
    stance = schema("qmr/god")["properties"]["relations"]["items"]["properties"]["stance"]
    assert stance["x-offers"]["words"] == list(MUTUAL_STANCES)
