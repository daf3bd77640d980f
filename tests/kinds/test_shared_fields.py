"""Each field that several kinds have works on every one of them.

The pairs come from the schemas. A field that two kinds come to share fails here until `SAMPLES`
has a value for it.
"""

import json
from collections import defaultdict
from random import Random
from typing import NamedTuple

import pytest

from qmr_build.compiler import Compiler
from qmr_build.load.fields.schema import schema
from qmr_build.load.files.project import Project
from qmr_build.model.today import today
from qmr_build.render.export import entry_json
from qmr_build.render.outline import as_markdown
from qmr_build.render.site import Site
from qmr_build.systems import SYSTEMS
from qmr_build.systems.qmr.kinds.creature import Creature
from qmr_build.systems.qmr.play.fighters import fighters
from qmr_build.systems.qmr.play.stat_block import stat_block
from tests.helpers import PACK, PNG, Folder
from tests.scripts import generated

KINDS = {kind.path: (system, kind) for system in SYSTEMS.values() for kind in system.kinds}
KINDS |= {path: (SYSTEMS["qmr"], kind) for path, (_, kind) in KINDS.items() if "/" not in path}


class Sample(NamedTuple):
    value: object
    shows: str | None
    """What the page and the text then have. With None, it is enough that the export changes."""
    needs: tuple[tuple[str, object], ...] = ()
    """Other fields that it needs beside it."""


def words(value="Qwop."):
    return Sample(value, "Qwop")


ABILITIES = words([{"name": "Qwop", "use": "mod"}])
STEP = {"name": "Qwop"}
SAMPLES = {
    **dict.fromkeys(["summary", "description", "errata", "gm_notes", "wants"], words()),
    **dict.fromkeys(["name", "source"], words("Qwop")),
    "facts": words({"Voice": "Qwop"}),
    "aliases": words(["Qwop"]),
    "id": Sample("qwop", None),
    **dict.fromkeys(["former_ids", "keywords", "tags"], Sample(["qwop"], None)),
    "named_only": Sample(True, "description"),
    "secret": Sample(True, "secret"),
    "annotates": words(),
    "picture": Sample({"file": "dot.png"}, None),
    "pictures": Sample([{"file": "dot.png"}], None),
    "relations": words([{"with": "Qwop Hill", "stance": "fears"}]),
    "extends": Sample("Qwop Beast", "Qwop Bite"),
    "without": Sample(["Qwop Bite"], None, (("extends", "Qwop Beast"),)),
    "strengths": words(["Good Qwop"]),
    "weaknesses": words(["Qwop"]),
    "qmr/race strengths": ABILITIES,
    "qmr/race weaknesses": ABILITIES,
    "props": words(["Good Qwop (Bonus)"]),
    "moves": words([{"name": "Qwop"}]),
    "fortune": Sample(3, "Fortune"),
    "found_in": words(["Qwop Hill"]),
    **dict.fromkeys(["base", "place"], words("Qwop Hill")),
    "god": words("Qwop God"),
    "qmr/session steps": words([{"situation": "Qwop Plot", "step": "Qwop"}]),
    "situation steps": words([STEP]),
    "qmr/organisation type": Sample("martial", "martial"),
    "openquest/organisation type": words("Qwop"),
    "qmr/quality type": Sample("personality", "personality"),
    "qmr/prop type": Sample("plot point", "plot point"),
    "place type": Sample("island", "island"),
    "qmr/organisation tradition": Sample(["mysticism"], "mysticism"),
    "qmr/spell tradition": Sample("mysticism", "mysticism"),
    "arcane": Sample(True, "Arcane"),
    "rank": Sample("Master", "Master"),
    "map rows": Sample(17, None),
    "table rows": words([{"roll": "1-6", "result": "Qwop"}]),
    "characteristics": Sample(
        dict.fromkeys(["STR", "CON", "DEX", "SIZ", "INT", "POW", "CHA"], 17), "17"
    ),
    **dict.fromkeys(["hit_points", "magic_points", "movement"], Sample(47, "47")),
    "damage_modifier": Sample("+3d6", "3d6"),
    "skills": words({"Qwop": 40}),
    "openquest/organisation skills": words(["Qwop"]),
    **dict.fromkeys(["battle_magic", "divine_magic"], words(["Qwop 1"])),
    "cults": words(["Qwop Cult"]),
}
TARGETS = {
    "qmr": [
        {"kind": "god", "name": "Qwop God", "standing": "greater"},
        {"kind": "creature", "name": "Qwop Beast", "moves": [{"name": "Qwop Bite"}]},
        {"kind": "situation", "name": "Qwop Plot", "steps": [STEP]}
        | dict.fromkeys(["was", "now", "will_be"], "So."),
    ],
    "openquest": [{"kind": "organisation", "name": "Qwop Cult"}],
}


def shared_fields():
    kinds = defaultdict(list)
    for path in KINDS:
        for field in schema(path)["properties"].keys() - {"kind"}:
            kinds[field].append(path)
    return sorted((path, field) for field, paths in kinds.items() if paths[1:] for path in paths)


PAIRS = shared_fields()


def sample_for(path, field):
    return SAMPLES.get(f"{path} {field}") or SAMPLES.get(field)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """Each kind's example, once without each field and once with it, in a file named for that."""
    folder = Folder(tmp_path_factory.mktemp("shared"))

    def add(pack, name, *entries):
        folder.write(f"content/{pack}/{name}.yml", "\n---\n".join(map(json.dumps, entries)))

    for game in SYSTEMS:
        folder.write(f"content/{game}-own/pack.yml", f"{PACK}system: {game}")
        folder.write(f"content/{game}-own/dot.png", PNG)
        add(
            f"{game}-own", "targets", {"kind": "place", "name": "Qwop Hill"}, *TARGETS.get(game, ())
        )
        more = f"{PACK}system: {game}\nrequires: [{game}-own]"
        folder.write(f"content/{game}-more/pack.yml", more)
    for number, (path, field) in enumerate(PAIRS):
        if not (sample := sample_for(path, field)):
            continue
        system, kind = KINDS[path]
        example = schema(path)["examples"][0] | dict(sample.needs)
        changed = example | {"name": f"With {number}", "id": f"with-{number}"}
        if field == "annotates":
            note = {"kind": kind.name, "annotates": changed["name"], "description": sample.value}
            add(f"{system.id}-more", f"note-{number}", note)
        else:
            changed[field] = f"qwop-{number}" if field == "id" else sample.value
        add(f"{system.id}-own", f"without-{number}", example | {"name": f"Without {number}"})
        add(f"{system.id}-own", f"with-{number}", changed)
    return Site(today(Compiler(Project(folder.root)).compile().library), None, gm=True)


@pytest.mark.parametrize(("path", "field"), PAIRS)
def test_the_field_works_on_the_kind(site, path, field):
    sample, library = sample_for(path, field), site.library
    assert sample, f"give SAMPLES a value for `{field}`"
    number = PAIRS.index((path, field))
    before, entry = (
        next(it for it in library.entries if it.at().source.path.stem == f"{name}-{number}")
        for name in ("without", "with")
    )
    assert entry.origin.faults == ()
    exports = [entry_json(library, it) for it in (before, entry)]
    key = {"annotates": "annotations", "without": "moves"}.get(field, field)
    assert exports[0].get(key) != exports[1][key]
    page = site.pages[f"{entry.address}/"].body("/")
    if sample.shows:
        assert sample.shows.lower() in page.lower()
        assert sample.shows.lower() in as_markdown(library, entry).lower()
    if field.startswith("picture"):
        assert "assets/pictures/" in page
    for ref in entry.origin.references:
        if ref.backlink and "Qwop" in ref.text:
            assert entry.address in site.pages[f"{library.resolve(ref).address}/"].body("/")


def test_a_person_and_a_creature_with_the_same_fields_are_judged_and_fight_alike(tmp_path):
    assert schema("qmr/person")["properties"].keys() == schema("qmr/creature")["properties"].keys()
    entries = generated.entries(Random(1), characters=0, others=25)
    creatures = [case for case in entries if case[1]["kind"] == "creature"]
    results = []
    for kind in "creature", "person":
        cases = [(pack, entry | {"kind": kind}, []) for pack, entry, _ in creatures]
        compiled = generated.compiled(Folder(tmp_path / kind), cases)
        library = compiled.library
        faults = [
            (it.span.source.name, it.span.line, it.code, it.message) for it in compiled.diagnostics
        ]
        figures = {
            it.name: (stat_block(library, it) | {"path": ""}, fighters(library, it, False))
            for it in library.of(Creature)
        }
        results.append((faults, figures))
    assert results[0] == results[1]
    assert {"extends-loop", "invalid-without", "invalid-move"} <= {it[2].name for it in faults}


def test_people_and_creatures_extend_each_other(project):
    project.add(
        "folk.yml",
        "kind: person\nname: Odo\nextends: Thug\n---\nkind: person\nname: Piet\nextends: Odo\n---\n"
        "kind: creature\nname: Wraith\nextends: Piet\n---\n"
        "kind: person\nname: Thug\nstrengths: [Master Strong, Master Agile]",
    )
    thug = project.show("core/creatures/thug")
    assert thug["hit_points"]
    assert thug["moves"]
    for name in "Odo", "Piet", "tuesday/creatures/wraith":
        heir = project.show(name)
        assert (heir["hit_points"], heir["moves"]) == (thug["hit_points"], thug["moves"])
    project.add(
        "folk.yml",
        "kind: person\nname: Odo\nextends: Eel\n---\nkind: creature\nname: Eel\nextends: Odo",
    )
    assert project.verdicts() == ["error extends-loop"] * 2
