"""A Weakness with no rank is Poor."""

import pytest
from jsonschema import Draft7Validator
from yaml import safe_load

from qmr_build.authoring.editor import editor_schema
from qmr_build.systems.qmr.system import QMR
from tests.helpers import FIVE, sheet

PLACES = {
    "creature": "kind: creature\nname: Marl Tussock\nweaknesses:\n  - LINE",
    "person": "kind: person\nname: Marl Tussock\nweaknesses:\n  - LINE",
    "character": sheet(*FIVE, weaknesses=["LINE"]),
    "companion": "kind: creature\nname: Marl Tussock\nstrengths:\n  - quality: Good Dog\n"
    "    companion:\n      name: Rex\n      weaknesses:\n        - LINE",
}
LINES = ["{}Vain", "{}Afraid (water)", "{}Afraid: water", "{{quality: {}Vain, note: Very.}}"]


@pytest.mark.parametrize("line", LINES)
@pytest.mark.parametrize("place", PLACES)
def test_it_is_the_same_as_with_poor(project, place, line):
    found = []
    for rank in "Poor ", "":
        text = PLACES[place].replace("LINE", line.format(rank))
        project.add("marl.yml", text)
        found.append(project.show("Marl Tussock"))
    assert found[0] == found[1]
    assert Draft7Validator(editor_schema(QMR)).is_valid(safe_load(text))


def test_a_rank_in_the_wrong_place_is_still_an_error(project):
    project.add("marl.yml", PLACES["creature"].replace("LINE", "Slippery (Good)"))
    assert project.verdicts() == ["error quality-notation"]
