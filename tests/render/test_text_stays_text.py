"""Markup in every text field of every kind, and nothing that obeys it."""

import json
import re
from contextlib import chdir
from html.parser import HTMLParser

import pytest
import yaml
from click.testing import CliRunner
from markdown_it import MarkdownIt

from qmr_build.cli import qmr
from qmr_build.load.fields.schema import schema, type_of
from qmr_build.systems import SYSTEMS
from tests.helpers import PACK, PNG, Folder, commit_all

TAGS = "\"' evil=1 ></title></script><img src=x onerror=evil> ]]> @@BODY@@ q{{42+7}}"
LINE = f"{TAGS} \x1b[35m @evil\n::error::evil"
PROSE = (
    f"{LINE}\n\n<script>evil()</script> q{{{{ 7*7 }}}} <!-- --> &lt;evil&gt; \x9b35m"
    " \x1b]0;evil\x07\r::error::evil\n\n::error::evil\n\n"
    "[a](javascript:evil) [b](JaVa&#115;cript:evil) [c][d]"
    " <javascript:evil> ![e](https://example.org/evil.png)"
    " [[places/marked|<img src=x onerror=evil>]]"
    " [f](https://example.org/ '\" evil=\"1')\n\n[d]: data:text/html,evil\n\n"
    '``` "><evil>\n</code><evil>\n```\n\n| <evil> |\n|-|\n| `<evil>` |\n\n# <evil>'
)


def named(kind):
    return f"{kind} {LINE}"


def quality(rank, word):
    return f"{rank} {word} {TAGS} ({LINE})"


# What cannot be made up from a schema, by the end of its path. None leaves a field out.
GIVEN = {
    "annotates": None,
    "charts": None,
    "picture.file": "dot.png",
    "pictures.file": "dot.png",
    "map.pins": None,
    "place.within": None,
    "place.hexes": ["0101"],
    "areas.hexes": ["0202"],
    "map.columns": 3,
    "map.rows": 3,
    "facts": {f"{TAGS[:60]} \x1b[35m @evil\n::error::evil": PROSE, "One line": TAGS},
    "exits.to": LINE,
    "table.dice": "1d2",
    "rows.roll": "1-2",
    "inputs.name": "height",
    "inputs.choices": {LINE: 1},
    "formulas.name": "yards",
    "formulas.formula": "height",
    "examples.given": {"height": LINE},
    "examples.expect": {"yards": LINE},
    "creature.extends": None,
    "creature.without": None,
    "strengths.quality": quality("Good", "Strong"),
    "weaknesses.quality": quality("Poor", "Weak"),
    "props.quality": quality("Good", "Prop"),
    "hazard.qualities.quality": quality("Good", "Hazard"),
    "moves.qualities.quality": f"Strong {TAGS}",
    "relations.god": None,
    "relations.organisation": None,
    "relations.with": "places/other",
    "requires.quality": None,
    "parents": [named("race"), "races/other"],
    "character.race.name": named("halfbreed"),
    "character.level": 2,
    "character.strengths.mark": None,
    "character.weaknesses.companion": None,
    "history.gained": [f"Strong {TAGS} ({LINE})"],
    "character.damage": {f"Strong {TAGS} ({LINE})": 1},
    "session.date": "2027-01-05",
    "session.evening": TAGS[:60],
    "level_up.level": 3,
    "gained.quality": f"Gained {TAGS} ({LINE})",
    "gained.companion": None,
    "changes.marks": {named("god"): f"Mark {TAGS}"},
    "changes.fortune": "+1",
    "changes.favour": {named("god"): "-1"},
    "changes.loses": [f"Prop {TAGS} ({LINE})"],
    "changes.gains": [{"quality": quality("Good", "Loot"), "type": "slow burn", "note": PROSE}],
    "changes.burns": [f"Loot {TAGS} ({LINE})"],
    "changes.damage": {f"Strong {TAGS}": "+1"},
    "changes.joins": None,
    "changes.leaves": None,
    "moves.inflicts": TAGS[:60],
    "damage_modifier": None,
    "pack.requires": None,
    "pack.rulings": None,
}
ALLOWED = ("invalid-mark", "missing-quality", "history-training")


def filled(part, path, system):
    """A value for a part of a schema, with markup wherever text may go."""
    for end, value in GIVEN.items():
        if f".{path}".endswith(f".{end}"):
            return value
    if "const" in part or "enum" in part:
        return part.get("const") or part["enum"][-1]
    if "x-refers-to" in part:
        return named(next((it for it in part["x-refers-to"] if it in system.kind_words), "place"))
    if "items" in part:
        return [filled(part["items"], path, system)] * part.get("minItems", 1)
    if "properties" in part:
        fields = {
            name: filled(field, f"{path}.{name}", system)
            for name, field in part["properties"].items()
            if name in (*part.get("required", ()), "level", "columns", "rows") or has_text(field)
        }
        return {name: value for name, value in fields.items() if value is not None}
    if type_of(part) == "object":
        return {filled(part.get("propertyNames", {}), path, system): 1}
    if type_of(part) == "string":
        return PROSE if "contentMediaType" in part else LINE
    return part.get("minimum", 1)


def has_text(part):
    part = part.get("items", part)
    if "properties" in part:
        return any(map(has_text, part["properties"].values()))
    return type_of(part) in ("string", "object") and "enum" not in part


def write_pack(project, system):
    def write(name, *documents):
        project.write(f"content/{system.id}/{name}.yml", yaml.safe_dump_all(documents))

    project.write(f"content/{system.id}/dot.png", PNG)
    rulings = [
        {"entry": named("character"), "allow": code, "reason": LINE}
        for code in (ALLOWED if system.id == "qmr" else ())
    ]
    write(
        "pack",
        filled(schema(system.pack_schema), "pack", system)
        | {"system": system.id, "rulings": rulings},
    )
    for kind in system.kinds:
        own = {"name": named(kind.name), "id": "marked", "former_ids": [f"old {TAGS}"]}
        write(kind.name, filled(schema(kind.path), kind.name, system) | own)
    pin = {"x": 1, "y": 1, "label": LINE, "note": PROSE, "to": named("place")}
    pins = [pin, {"x": 2, "y": 2, "to": named("adventure"), "scene": LINE}]
    plan = {"kind": "map", "name": named("plan"), "id": "plan", "pins": pins}
    if system.id != "qmr":
        pins.pop()
    write("plan", plan | {"picture": {"file": "dot.png", "alt": LINE, "credit": LINE}})
    others = (kind.name for kind in system.kinds if kind.name in ("god", "place", "race"))
    write("others", *({"kind": kind, "name": "Other"} for kind in others))


def write_packs(project):
    project.add("pack.yml", PACK)
    commit_all(project)
    for system in SYSTEMS.values():
        write_pack(project, system)
    return project


@pytest.fixture(scope="module")
def marked(tmp_path_factory):
    return write_packs(Folder(tmp_path_factory.mktemp("marked")))


@pytest.fixture(scope="module")
def faulty(tmp_path_factory):
    """With markup also where no free text may go, and in the names of fields and files."""
    project = write_packs(Folder(tmp_path_factory.mktemp("faulty")))
    for system in SYSTEMS.values():
        entries = [{"kind": LINE, "name": LINE}]
        for kind in system.kinds:
            fields = dict.fromkeys([*schema(kind.path)["properties"], LINE], LINE)
            entries.append(fields | {"kind": kind.name, "annotates": None, "id": "faulty"})
        project.write(f"content/{system.id}/@evil `x` %0A.yml", yaml.safe_dump_all(entries))
    return project


class Parsed(HTMLParser):
    """Each element as its tag, its attributes, and the text that follows its opening."""

    def __init__(self, html):
        super().__init__()
        self.elements = []
        self.feed(html)
        self.close()

    def handle_starttag(self, tag, attrs):
        self.elements.append([tag, {name: value or "" for name, value in attrs}, ""])

    def handle_data(self, data):
        if self.elements:
            self.elements[-1][2] += data

    def texts(self, wanted):
        return [" ".join(text.split()) for tag, _, text in self.elements if tag == wanted]


def brought(page):
    """The elements that are there only if text was taken for markup."""
    for tag, attributes, text in page.elements:
        address = attributes.get("href", attributes.get("src", ""))
        is_json = tag == "script" and "json" in attributes.get("type", "")
        if is_json:
            json.loads(text)
        if (
            "evil" in tag
            or any(re.search("^on|evil", name) for name in attributes)
            or re.match(r"(?i)x$|javascript:|data:text", address)
            or "evil" in attributes.get("src", "")
            or (tag in ("script", "style") and "evil" in text and not is_json)
        ):
            yield tag, attributes


def test_the_site(marked):
    site = marked.build("--gm")
    pages = {}
    for path in site.rglob("*.html"):
        html, name = path.read_text("utf-8"), path.parent.relative_to(site).as_posix()
        if "evil" in html:
            page = pages[name] = Parsed(html)
            assert list(brought(page)) == [], name
            assert (len(page.texts("h1")), len(page.texts("main"))) == (1, 1), name
            assert "q49" not in html, name
    for system in SYSTEMS.values():
        for kind in system.kinds:
            page = pages[f"{system.id}/{kind.plural}/marked"]
            assert page.texts("title")[0].startswith(f"{kind.name} {TAGS}")
            assert page.texts("h1")[0].startswith(f"{kind.name} {TAGS}")
        # A name as long as this has no room on the map, and is left to the key.
        key = pages[f"{system.id}/maps/marked"].texts("b")
        assert any(it.startswith(f"place {TAGS}") for it in key)
    for path in site.rglob("*.json"):
        json.loads(path.read_bytes())


def printed(project, *arguments, status=0):
    """As to a terminal, for which click leaves escapes in. Our own bold and colours are cut."""
    with chdir(project.root):
        result = CliRunner().invoke(qmr, arguments, color=True, catch_exceptions=False)
    assert result.exit_code == status, result.output
    assert "evil" in result.output
    return re.sub(r"\x1b\[(0|1|31|33)m", "", result.output_bytes.decode().replace("\r\n", "\n"))


def obeyed(output):
    """The lines that a terminal or a CI runner would act on. A runner ignores their indent."""
    return [
        line for line in output.split("\n") if re.search(r"^\s*::|[\0-\b\v-\x1f\x7f-\x9f]", line)
    ]


COMMANDS = [
    "check",
    "show qmr/characters/marked",
    "show qmr/characters/marked --format markdown",
    "show qmr/characters/marked --format json",
    "roll qmr/tables/marked",
    "roll qmr/creatures/marked",
    "forecast qmr/encounters/marked --party qmr/parties/marked --fights 5",
]


@pytest.mark.parametrize("command", COMMANDS)
def test_the_terminal(marked, command):
    assert obeyed(printed(marked, *command.split())) == []


def test_a_review_in_the_terminal(marked):
    """It shows every new entry, of every kind."""
    assert obeyed(printed(marked, "check", "--since", "main", status=1)) == []


def test_faults_in_the_terminal(faulty):
    assert obeyed(printed(faulty, "check", status=1)) == []


@pytest.mark.parametrize("which", ["marked", "faulty"])
def test_annotations_and_the_job_summary(which, request, tmp_path, monkeypatch):
    project, summary = request.getfixturevalue(which), tmp_path / "summary.md"
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", str(summary))
    output = printed(project, "check", "--since", "main", "--format", "github", status=1)
    *annotations, verdict = output.splitlines()
    ours = r"::(error|warning) file=[^:,]+,line=\d+,col=\d+(,endColumn=\d+)?,title=[a-z-]+::"
    assert [line for line in annotations if not re.match(ours, line)] == []
    assert len(annotations) == sum(map(int, re.findall(r"(\d+) (?:error|warning)", verdict)))
    assert obeyed(re.sub(ours, "", output)) == []

    page = Parsed(MarkdownIt().enable("table").render(summary.read_text("utf-8")))
    tags = {tag for tag, _, _ in page.elements}
    assert tags <= {"h1", "h2", "h3", "p", "em", "strong", "ul", "li", "pre", "code"}
    assert len(page.texts("h1")) == 1
    assert f"place {TAGS}" in " ".join(page.texts("h3"))
