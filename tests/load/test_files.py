"""Files as people save them read as the clean ones do, or get a message that names the cause."""

import json
import os
import re
import unicodedata

import pytest

from tests.helpers import FIVE, PACK, PNG, QMR, Folder, places, sheet, tree

CLEAN = {
    "pack.yml": """\
kind: pack
name: Tuesday Café
format: 1
requires: []
licence: CC0
authors: [Zoë]
unofficial: true
""",
    "world.yml": """\
kind: race
name: Human
---
kind: place
name: Kadink
type: region
---
kind: organisation
name: Draymar's Dregs
---
kind: god
name: Azanüt
estate: Wild
""",
    "eel.yml": """\
kind: creature
name: Éel
fortune: 2
found_in: [Kadink]
strengths:
  - Expert [+4] Swimming
  - Good [+2] Sharp Teeth
weaknesses:
  - Poor [-2] Dry Land
description: |
  It lives in the sump.

  It bites.
""",
    "marl.yml": """\
kind: character
name: Marl Tussock
race: Human
level: 1
favour:
  Azanüt: -1
strengths:
  - Good [+2] Homeland: Kadink
  - Good [+2] Organisation: Draymar's Dregs
  - Good [+2] Human
  - Good [+2] Jolly
  - Good [+2] Fencing
  - Good [+2] Riding
  - Good [+2] Sailing
  - Good [+2] Cooking
weaknesses:
  - Poor [-2] Human
  - Poor [-2] Vain
""",
    "net.yml": """\
kind: table
name: Things in the Net
dice: 1d6-1
rows:
  - roll: 0-4
    result: A boot.
  - roll: 5
    result: A café.
""",
}
EEL = "kind: creature\nname: Eel\n"


def swap(pattern, replacement):
    return lambda text: re.sub(pattern, replacement, text, flags=re.MULTILINE)


def upper(pattern):
    return swap(pattern, lambda found: found[0].upper())


FORMS = {
    "a BOM": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16, big end first": lambda text: f"\ufeff{text}".encode("utf-16-be"),
    "UTF-16 with no BOM": lambda text: text.encode("utf-16-le"),
    "files with BOMs, joined": swap(r"^(?=kind)", "\ufeff"),
    "CRLF": swap("\n", "\r\n"),
    "CR": swap("\n", "\r"),
    "no final newline": str.rstrip,
    "trailing spaces": swap(r"^( *(?:- |\w+:).*)$", r"\1  "),
    "trailing tabs": swap(r"^( *(?:- |\w+:).*)$", "\\1\t"),
    "comments": swap(r"^(kind.*)", r"# Mine\n\n\1 # as ever"),
    "document marks": lambda text: f"---\n{text}---\n",
    "dashes not indented": swap(r"^  (- |  result)", r"\1"),
    "decomposed accents": lambda text: unicodedata.normalize("NFD", text),
    "capital keys": upper(r"^[ -]*[a-z_]+:"),
    "keys with spaces": swap("found_in", "Found In"),
    "capital choices": upper(r"(?<=kind: )\w+|region|Wild|true"),
    "capital ranks": upper("Poor|Good|Expert|Master"),
    "small ranks": swap("Poor|Good|Expert|Master", lambda rank: rank[0].lower()),
    "organization": swap("organisation", "organization"),
    "favor": swap("favour", "favor"),
    "license": swap("licence", "license"),
    "a curly apostrophe": swap("(?<=Organisation: Draymar)'", "’"),
    "no-break spaces": swap(" ", "\xa0"),
    "a Unicode minus": swap(r"(?<!\d)-(?=\d)", "−"),
    "an en dash": swap(r"(?<!\d)-(?=\d)", "–"),
    "dice as books print them": lambda text: text.replace("1d6-1", "1D6−1").replace("0-4", "0–4"),
    "quoted numbers": swap(r": (-?\d)$", r': "\1"'),
    "one item for a list": swap(r"\[(Kadink|Zoë)\]|\n  - (Poor.*Land)", r" \1\2"),
    "optional keys left empty": swap(r"^(kind: (?!pack).*)", r"\1\nsummary:\naliases:\ntags: ~"),
    "a pack's keys left empty": swap(r"^(kind: pack)", r"\1\nsystem:\nhouse_rules:\nrulings:"),
    "merge keys": swap(r"^(kind: .*)\n(name: .*)", r"<<: {\1, name: Other}\n\2"),
    "anchors": swap(r"^(kind: (?!pack).*)", r"\1\ntags: &none []\naliases: *none"),
}
NAMES = {
    ".yaml": "tuesday/{}.yaml",
    ".YML": "tuesday/{}.YML",
    "a capital folder": "Tuesday/{}.yml",
    "an accented folder": "Tüesday/{}.yml",
}


def save(folder, form=str, name="tuesday/{}.yml"):
    for file, text in CLEAN.items():
        saved = form(text)
        path = "content/" + name.format(file.removesuffix(".yml"))
        folder.write(path, saved if isinstance(saved, bytes) else saved.encode())


def result(folder):
    """Words keep the apostrophes that they were typed with."""
    export = json.loads(folder.qmr("export").stdout.replace(r"\u2019", "'") or "null")
    return folder.verdicts(), export


@pytest.fixture(scope="module")
def clean(tmp_path_factory):
    folder = Folder(tmp_path_factory.mktemp("clean"))
    save(folder)
    verdicts, export = result(folder)
    assert export, folder.qmr("check").output
    assert len(export["entries"]) == 7
    return verdicts, export


@pytest.mark.parametrize("form", FORMS)
def test_a_form_reads_as_the_clean_file(nowhere, clean, form):
    assert any(FORMS[form](text) != text for text in CLEAN.values())
    save(nowhere, FORMS[form])
    assert result(nowhere) == clean


@pytest.mark.parametrize("name", NAMES)
def test_a_file_name_changes_nothing(nowhere, clean, name):
    save(nowhere, name=NAMES[name])
    assert result(nowhere) == clean


@pytest.mark.parametrize("path", ["my beasts/an eel.yml", "bêtes/éel.yml", "звери/鰻.yml"])
def test_a_path_changes_nothing(nowhere, clean, path):
    save(nowhere)
    (nowhere.root / "content/tuesday/eel.yml").unlink()
    nowhere.add(path, CLEAN["eel.yml"])
    assert result(nowhere) == clean


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("empty.yml", b""),
        ("blank.yml", b" \r\n\r\n"),
        ("bom.yml", b"\xef\xbb\xbf"),
        ("bom16.yml", b"\xff\xfe"),
        ("comment.yml", b"# To do\n---\n# Later"),
        ("._eel.yml", b"\0\5\x16\7"),
        ("eel.yml~", EEL.encode()),
        ("eel.yml.bak", EEL.encode()),
        ("README.md", EEL.encode()),
        ("notes.txt", b"Be kind: it helps."),
    ],
)
def test_a_file_with_no_entry_changes_nothing(nowhere, clean, name, data):
    save(nowhere)
    nowhere.add(name, data)
    assert result(nowhere) == clean


@pytest.mark.parametrize("form", ["a BOM", "UTF-16", "CRLF", "CR", "no-break spaces"])
def test_a_fault_keeps_its_place(project, form):
    saved = FORMS[form](f"{EEL}---\nkind: place\nname: Sümp\nwithin: Nowhere at All\n")
    project.add("eel.yml", saved if isinstance(saved, bytes) else saved.encode())
    assert places(project) == [("content/tuesday/eel.yml", 6, 9, "unknown-reference")]


AMBIGUOUS = {
    "Windows-1252": ("book: Café".encode("cp1252"), 4, 10, "unreadable-file", "UTF-8"),
    "Shift JIS": ("book: 鰻".encode("shift_jis"), 4, 7, "unreadable-file", "UTF-8"),
    "a repeated key": (b"name: Other", 4, 1, "duplicate-key", "twice"),
    "a key in two cases": (b"Name: Other", 4, 1, "duplicate-key", "twice"),
    "a conflict": (b"<<<<<<< HEAD\na: 1\n=======\n>>>>>>> b", 4, 1, "yaml-syntax", "conflict"),
    "a control character": (b"description: a\x1ab", 4, 15, "yaml-syntax", "U+001A"),
    "a Windows path": (b'description: "C:\\maps"', 4, 17, "yaml-syntax", "`\\`"),
    "an open quote": (b"description: 'Tis damp", 4, 14, "yaml-syntax", "never closed"),
    "a tab": (b"description: |\n  Damp.\n\tgm_notes: Deep.", 6, 1, "yaml-syntax", "tab"),
    "a hash": (b"description: Room #3", 4, 14, "yaml-syntax", "comment"),
    "a hash first": (b"description: #1 in town", 4, 13, "yaml-syntax", "comment"),
}


@pytest.mark.parametrize("case", AMBIGUOUS)
@pytest.mark.parametrize(
    ("name", "head"),
    [("pack.yml", PACK), ("eel.yml", f"{EEL}summary: Wet.\n")],
    ids=["pack", "entry"],
)
def test_an_ambiguous_form_is_named(project, name, head, case):
    tail, line, column, code, cause = AMBIGUOUS[case]
    project.add(name, head.encode() + tail + b"\n")
    [fault] = project.faults()
    assert (fault["file"], fault["code"]) == (f"content/tuesday/{name}", code)
    assert (fault["line"], fault["column"]) == (line, column)
    assert cause in fault["message"]
    assert fault["hints"]


LOCALES = {
    "ASCII": {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"},
    "Windows": {"PYTHONIOENCODING": "cp1252"},
}


@pytest.mark.parametrize("locale", LOCALES)
def test_the_locale_changes_nothing(tmp_path, locale):
    folder, env = Folder(tmp_path / "Zoë’s game"), os.environ | LOCALES[locale]
    save(folder, name="café/{}.yml")
    folder.write("content/café/bêtes/河童.yml", "kind: creature\nname: 河童")
    built = folder.run(*QMR, "build", "--out", "out", env=env)
    assert built.returncode == 0, built.stderr
    assert tree(folder.root / "out") == tree(folder.build())


@pytest.mark.parametrize("locale", LOCALES)
def test_messages_in_any_locale(project, locale):
    env = os.environ | LOCALES[locale]
    project.add("bêtes/éel.yml", "kind: creature\nname: 河童\nextends: Баба Яга")
    checked = project.run(*QMR, "check", env=env)
    assert checked.returncode == 1
    assert "content/tuesday/bêtes/éel.yml:3:10" in checked.stdout + checked.stderr
    assert "extends: Баба Яга" in checked.stdout + checked.stderr


@pytest.mark.parametrize("locale", LOCALES)
def test_a_picture_and_a_name_with_accents_in_any_locale(project, locale):
    project.add("éel.png", PNG)
    project.add("eel.yml", "kind: creature\nname: 河童\npicture: {file: éel.png, alt: An eel}")
    shown = project.run(*QMR, "show", "河童", "--format", "json", env=os.environ | LOCALES[locale])
    assert shown.returncode == 0, shown.stderr
    assert json.loads(shown.stdout)["name"] == "河童"


def test_the_books_qualities_take_american_spellings(project):
    project.add("marl.yml", sheet(*FIVE).replace("Organisation", "Organization"))
    assert project.verdicts() == []


def test_curled_quotes_round_a_value_are_quotes(project):
    project.add(
        "eel.yml", "kind: creature\nname: “Eel”\nstrengths: [‘Good Strong’]\nsummary: “A” or “B”"
    )
    eel = project.show("Eel")
    assert (eel["name"], eel["strengths"][0]["name"], eel["summary"]) == (
        "Eel",
        "Strong",
        "“A” or “B”",
    )


@pytest.mark.parametrize("line", ["aliases: [“Eel, Common”]", "summary: “A: b”"])
def test_curled_quotes_that_yaml_cuts_in_two_are_named(project, line):
    project.add("eel.yml", f"kind: creature\nname: Eel\n{line}")
    (fault,) = project.faults()
    assert "curly quotes" in fault["message"]
