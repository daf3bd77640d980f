"""A fault in a secret gives its code and line, and no more, wherever others may read it."""

import pytest

from tests.helpers import FIVE, PACK, branch, ruled, sheet

KING = "kind: creature\nname: Zzyzx King\nsecret: true\n"
SUMP = "kind: place\nname: Sump\n"
HUSH = {"hush/pack.yml": "kind: pack\nname: Zzyzx\nsecret: true"}
FAULTY = {
    "a secret entry": {"a.yml": KING + "extends: Zzyzx Queen"},
    "that is not YAML": {"a.yml": KING + "summary: Zzyzx: yes"},
    "of no kind": {"a.yml": KING.replace("creature", "zzyzx")},
    "whose secret is misspelt": {"a.yml": KING.replace("secret", "secrte") + "extends: Zzyzx"},
    "or is not quite true": {"a.yml": KING.replace("true", "ture") + "extends: Zzyzx"},
    "a note's link": {"a.yml": SUMP + "gm_notes: |\n  See\n  [[Zzyzx]]."},
    "a note that is not YAML": {"a.yml": SUMP + "gm_notes: Zzyzx: yes"},
    "a note given twice": {"a.yml": SUMP + "gm_notes: One.\ngm_notes: Zzyzx."},
    "a note on a faulty line": {
        "a.yml": "{kind: place, name: Sump, within: Nowhere, gm_notes: Zzyzx}"
    },
    "a scene's note": {
        "a.yml": "kind: adventure\nname: A\nscenes:\n  - name: B\n    GM Notes: '[[Zzyzx]]'"
    },
    "a secret pack's entry": HUSH | {"hush/a.yml": "kind: place\nname: Zzyzx\nsummary: a: Zzyzx"},
    "a secret pack that is broken": {
        "hush/pack.yml": "kind: pack\nname: Zzyzx: yes\nsecret: true",
        "hush/a.yml": "kind: place\nname: Zzyzx\nwithin: Zzyzx Hole",
    },
    "a hint": {"a.yml": KING, "b.yml": "kind: creature\nname: Heir\nextends: Zzyz King"},
    "a twin": {"a.yml": KING + "id: king", "b.yml": "kind: creature\nname: King"},
    "a leak": {"a.yml": KING, "b.yml": SUMP + "summary: See [[Zzyzx King]]."},
    "a secret's ruling": {
        "pack.yml": ruled("extra_ranks: 1", entry="Zzyzx"),
        "a.yml": sheet(*FIVE, name="Zzyzx", secret="true"),
    },
}


@pytest.mark.parametrize("name", FAULTY)
def test_no_trace(project, name, monkeypatch, tmp_path_factory):
    summary = tmp_path_factory.mktemp("runner") / "summary.md"
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", str(summary))
    branch(project)
    for file, text in FAULTY[name].items():
        project.write(f"content/{file if '/' in file else f'tuesday/{file}'}", text)
    plain = project.qmr("check")
    assert "zzyzx" in plain.output.lower()
    since = ("--since", "main")
    for options in (
        ["github"],
        ["sarif"],
        *([form, *since] for form in ("github", "sarif", "json", "text")),
    ):
        result = project.qmr("check", "--format", *options)
        assert result.exit_code == plain.exit_code
        assert ".yml" in result.output
        assert "zzyzx" not in result.output.lower()
    assert "zzyzx" not in summary.read_text("utf-8").lower()
    assert (
        "zzyzx"
        in project.qmr("check", "--format", "github", "--gm").output.lower()
        + summary.read_text("utf-8").lower()
    )


@pytest.mark.parametrize(("typed", "is_shown"), [("Ko-Shaa", True), ("Zzyzx Hol", False)])
def test_a_slip_in_annotates_is_shown_unless_it_is_for_a_secret(project, typed, is_shown):
    project.add("hole.yml", "kind: place\nname: Zzyzx Hole\nsecret: true")
    project.add("a.yml", f"kind: place\nannotates: {typed}\nsummary: Wet.")
    said = project.qmr("check", "--format", "github").output
    assert (typed in said, "Zzyzx" in said) == (is_shown, False)


def test_the_build_log_quotes_a_secret_only_with_gm(project):
    project.write("mkdocs.yml", "site_name: T\ndocs_dir: pages")
    project.write("pages/Zzyzx.md", "---\nsecret: true\n---\nThe killer is [[Zzyzx Osk]].")
    project.add("a.yml", SUMP + "within: Nowhere\ngm_notes: '[[Zzyzx]] or [[Zzyzx Two]]'")
    said = project.qmr("build").output
    assert ("Zzyzx" in said, "Nowhere" in said, "2 warnings about secrets" in said) == (0, 1, 1)
    assert "The killer is" in project.qmr("build", "--gm").output


def test_a_public_fault_beside_a_secret_keeps_its_words(project):
    project.add("pack.yml", PACK)
    project.add("a.yml", f"{KING}---\n{SUMP}within: Kadnik\ncolour: red\ngm_notes: Zzyzx.")
    said = project.qmr("check", "--format", "github").output
    assert "did you mean `Kadink`?" in said
    assert "there is no field called `colour`" in said
