"""Maps that are pictures, with pins."""

import json
import re
from random import Random

import pytest

from tests.helpers import PNG
from tests.markup.shown import shown, site_of

MAP, TALE = "tuesday/maps/cellar/", "tuesday/adventures/tale/"
REST = """
---
{kind: adventure, name: Tale, scenes: [{name: Stairs}, {name: Vat}, {name: Twin}, {name: Twin}]}
---
{kind: place, name: Zzyzx, secret: true}
"""


def cellar(project, fields, rest=REST):
    project.add("plan.png", PNG)
    project.add("cellar.yml", f"kind: map\nname: Cellar\n{fields}\n{rest}")
    return project


def pinned(project, *pins, rest=REST):
    return cellar(project, f"picture: plan.png\npins: [{', '.join(pins)}]", rest)


def key_of(html):
    return re.findall(r'data-pin="(\w+)".*?<b>(.*?)</b>', html, re.DOTALL)


@pytest.mark.parametrize("seed", range(3))
def test_public_pins_have_no_gaps_and_the_gm_has_the_same_numbers(project, seed):
    secret = Random(seed).choices([False, True], k=12)
    pins = [
        {"x": at, "y": 5, "label": f"{'Zzyzx' if is_secret else 'Room'} {at}", "secret": is_secret}
        for at, is_secret in enumerate(secret)
    ]
    pinned(project, *map(json.dumps, pins))
    public, whole = shown(project, MAP), key_of(shown(project, MAP, gm=True))
    rooms = [it["label"] for it in pins if not it["secret"]]
    assert key_of(public) == [(str(at), it) for at, it in enumerate(rooms, 1)]
    assert whole[: len(rooms)] == key_of(public)
    assert [number for number, _ in whole[len(rooms) :]] == [
        f"S{at + 1}" for at in range(sum(secret))
    ]
    pinned(project, *(json.dumps(it) for it in pins if not it["secret"]))
    assert shown(project, MAP) == public


def test_a_pin_follows_its_scene_and_the_scene_links_back(project):
    for scenes, number in ("Stairs}, {name: Vat", 2), ("Vat}, {name: Stairs", 1):
        rest = REST.replace("Stairs}, {name: Vat", scenes)
        pinned(project, "{x: 1, y: 2%, to: Tale, scene: the vat}", rest=rest)
        assert f'href="/{TALE}#scene-{number}"' in shown(project, MAP)
        scene = shown(project, TALE).split('id="scene-')[number]
        assert f'href="/{MAP}?pin=1"' in scene


@pytest.mark.parametrize(
    ("pin", "message"),
    [
        ("to: Zzyzx", "Zzyzx is secret, and this would show it to the players"),
        ("to: Tale, scene: Stars", "Tale has no scene called Stars"),
        ("to: Tale, scene: Twin", "Tale has 2 scenes called Twin"),
        ("to: Goblin, scene: Vat", "Goblin has no scene called Vat"),
        ("to: Tail End, scene: Vat", "there is no entry called Tail End"),
        ("scene: Vat", "this pin does not say which adventure its scene is in"),
        ("note: Damp.", "this pin does not say what is there"),
    ],
)
def test_a_faulty_pin_is_one_error_on_its_line(project, pin, message):
    pinned(project, f"{{x: 1, y: 2, {pin}}}")
    assert [(it["line"], it["message"]) for it in project.faults("--gm")] == [(4, message)]


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ("columns: 3", "`rows` is missing"),
        ("columns: 3\nrows: many", "`rows` takes a whole number"),
        ("pins: {x: 1, y: 1, label: A}", "`picture` is missing"),
        ("picture: gone.png", "there is no picture called gone.png here"),
        ("picture: {file: plan.png, secret: true}", "the players' map would have no picture"),
        ("picture: plan.png\npins: {x: 340, y: 1, label: A}", "`x` takes 100 at most"),
        ("columns: 3\nrows: 3\npins: {x: 1, y: 1, label: A}", "a hex map cannot have pins"),
        (
            "picture: plan.png\n---\n{kind: place, name: Vat, map: Cellar, hexes: 0101}",
            "Cellar is a picture, with no hexes",
        ),
    ],
)
def test_a_faulty_map_is_one_error(project, fields, message):
    assert [it["message"] for it in cellar(project, fields, "").faults()] == [message]


def test_a_hex_map_with_a_picture_has_its_hexes_and_its_places(project):
    rest = "---\n{kind: map, name: Plan, picture: plan.png}\n---\n"
    rest += "{kind: place, name: Vat, hexes: 0101}"
    html = shown(cellar(project, "columns: 2\nrows: 2\npicture: plan.png", rest), MAP)
    assert ('data-hex="0202"' in html, "<img" in html, "/places/vat/" in html) == (True,) * 3


def test_annotations_add_pins_and_those_of_a_secret_pack_are_secret(project):
    pin = "{kind: map, annotates: Plan of the Shrine, pins: {x: 1, y: 1, to: %s}}"
    project.add("ours.yml", pin % "Goblin")
    project.write("content/secrets/pack.yml", "{kind: pack, name: Hush, format: 1, secret: true}")
    project.write("content/secrets/all.yml", pin % "Zzyzx" + "\n---\n{kind: place, name: Zzyzx}")
    path = "core/maps/plan-of-the-shrine/"
    assert key_of(shown(project, path))[7:] == [("8", "Goblin")]
    assert key_of(shown(project, path, gm=True))[7:] == [("8", "Goblin"), ("S1", "Zzyzx")]


def test_a_secret_pin_leaves_no_trace_on_what_it_leads_to(project):
    pinned(project, *(f"{{x: 1, y: 1, to: {it}, secret: true}}" for it in ("Tale", "Goblin")))
    for gm in False, True:
        pages = site_of(project, gm=gm).pages
        assert [MAP in pages[it].body("/") for it in (TALE, "core/creatures/goblin/")] == [gm, gm]


def test_a_scene_shows_the_situation_that_it_features(project):
    project.add(
        "tale.yml",
        """
        {kind: situation, name: Leak, was: Dry., now: The cellar is filling., will_be: Wet.}
        ---
        {kind: adventure, name: Tale, scenes: [{name: Vat, features: Leak}]}
        """,
    )
    assert "The cellar is filling." in shown(project, TALE).partition('id="scene-1"')[2]
