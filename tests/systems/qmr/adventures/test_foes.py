"""The ways to write an encounter's foes, and a scene's exits."""

import pytest

CREATURES = ("Thug", "Wolf", "Man-at-Arms", "Harpy", "Cyclops", "7 Sisters", "Xorn", "Rat", "Rats")
PLURALS = {"Thug": "thugs", "Wolf": "Wolves", "Man-at-Arms": "Men-at-Arms", "Harpy": "Harpies"}
FORMS = ("3 {}", "3x {}", "3 x {}", "3 × {}", "three {}", "{} x3", "{} ×3", "{} (3)", "{} (x3)")
FORMS += ("{}: 3", "{{who: {}, count: 3}}", "{{who: 3 {}}}")


@pytest.fixture
def fight(bare):
    bare.add("cast.yml", "---\n".join(f"kind: creature\nname: {it}\n" for it in CREATURES))
    bare.add("odo.yml", "kind: person\nname: Odo")

    def write(*foes):
        bare.add(
            "fight.yml", "kind: encounter\nname: Fight\nfoes:" + "".join(f"\n- {it}" for it in foes)
        )
        return bare

    return write


def found(project):
    return [(it["count"], it["who"]) for it in project.show("Fight")["foes"]]


@pytest.mark.parametrize("name", [*CREATURES, "Odo"])
def test_every_form_gives_three_of_them(fight, name):
    project = fight(*(it.format(name) for it in FORMS), name)
    assert project.verdicts() == []
    assert found(project) == [(3, name)] * len(FORMS) + [(1, name)]
    assert project.show(name)["backlinks"] == {"Encounters": ["tuesday/encounters/fight"]}


@pytest.mark.parametrize(("name", "plural"), PLURALS.items())
def test_a_plural_means_its_singular(fight, name, plural):
    assert found(fight(*(it.format(plural) for it in FORMS))) == [(3, name)] * len(FORMS)


@pytest.mark.parametrize(
    ("foe", "message", "hint"),
    [
        ("3 Thgus", "called Thgus", "did you mean `Thug`?"),
        ("Thugs", "called Thugs", "did you mean `Thug`?"),
        ("0 Thugs", "takes 1 to 50", "remove"),
        ("Thug x51", "takes 1 to 50", "twice"),
        ("2d6 Thugs", "a fixed number", "table"),
        ("{who: 3 Thugs, count: 2}", "this says 3, and `count` says 2", "keep one"),
    ],
)
def test_a_foe_that_is_unclear_has_one_fault(fight, foe, message, hint):
    (fault,) = fight(foe).faults()
    assert message in fault["message"]
    assert hint in fault["hints"][0]


def test_counted_foes_wait_for_a_broken_file_and_keep_secrets(fight):
    project = fight("3 Eels")
    project.add("eel.yml", "kind: creture\nname: Eel")
    assert project.verdicts() == ["error unknown-kind"]
    project.add("eel.yml", "kind: creature\nname: Eel\nsecret: true")
    assert project.verdicts() == ["error secret-leak"]


def adventure(project, exits):
    scenes = "".join(f"\n- name: '{it}'" for it in ("Roof", "Room 2: Cellar", "Pit", "Pit", "Hall"))
    project.add("hunt.yml", f"kind: adventure\nname: Hunt\nscenes:{scenes}\n  exits: {exits}")
    return project


def test_an_exit_may_have_a_label_and_a_scene_a_colon(bare):
    exits = '[top: roof, Room 2: Cellar, "down: Room 2: Cellar", {to: Roof, label: ivy}]'
    assert adventure(bare, exits).show("Hunt")["scenes"][-1]["exits"] == [
        {"to": "Roof", "label": "top"},
        {"to": "Room 2: Cellar"},
        {"to": "Room 2: Cellar", "label": "down"},
        {"to": "Roof", "label": "ivy"},
    ]


def test_an_exit_leads_to_exactly_one_scene(bare):
    faults = adventure(bare, "[up: Rof, Pit]").faults()
    assert [(it["message"], *it["hints"]) for it in faults] == [
        ("Hunt has no scene called Rof", "did you mean `Roof`?"),
        ("Hunt has 2 scenes called Pit", "give each a name of its own"),
    ]
