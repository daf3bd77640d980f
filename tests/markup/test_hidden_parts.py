"""Which parts of a text are hidden. Zzyzx is never public, and Before and After always are."""

import pytest

from qmr_build.markup.hidden import divide
from tests.helpers import FIVE, PACK, sheet
from tests.markup.shown import shown
from tests.publish.campaign import found

FOR_GM = [
    *("> [!secret]\n> Zzyzx", "> [!GM-only]- Zzyzx", "> [!note|gm]\nZzyzx", "> ![secret] Zzyzx"),
    *("> [!secret\n> Zzyzx", "> [!spoiler]- For the GM\n> Zzyzx", "- [GM] Zzyzx"),
    "> [!secret]\n> One\n\n> Zzyzx",
    "> [!secret] One\n\n^Zzyzx",
    "> ``` ad-secret\n> One\n>\n> Zzyzx\n> ```",
    "> [!secret]\n```\nOne\n\nZzyzx\n```",
    "> [!secret]\n> One %%a\n\nb%% Zzyzx",
    "1. > [!secret]\n   > One\n\n   Zzyzx",
    "> [!tip]\n> Look. [!secret] Zzyzx",
    "````ad-note\n```ad-secret\nOne\n\nZzyzx\n```\n````",
    "```ad-note\ntitle: GM only\n\nZzyzx\n```",
    "```ad-note\n> [!secret] Zzyzx\n```",
    "!!! secret\n\n    Two\n\n    Zzyzx",
    ":::gm\nOne\n\nZzyzx\n:::",
    *("**Secret:** Zzyzx", "- GM notes: Zzyzx", "secret:: Zzyzx", "Tall (GM note: Zzyzx)."),
    "**GM notes**\n\nOne\n\nZzyzx\n\n# Next",
    "> [!secret]\n\nZzyzx\n\n# Next",
    "## Twist (GM only)\n\nOne\n\n### Deeper\n\nZzyzx\n\n## Next",
    "| Who | GM notes |\n|-|-|\n| Odo | Zzyzx |",
    '<div class="a secret">\n\n<div>One</div>\n\nZzyzx\n\n</div>',
    *('<p style="display: none">Zzyzx</p>', "<p hidden>Zzyzx</p>"),
    "<details>\n<summary><b>GM only</b></summary>\n\nZzyzx\n</details>",
    "> [!secret] One[^1]\n\n[^1]: Two\n\n    Zzyzx",
    "> [!secret] One[^1]\n\n[^1]: Two[^2]\n\n  Three\n\n[^2]: Zzyzx",
    "[[map]]\n\n> [!secret] [One][Map]\n\n[map]: https://example.org/Zzyzx",
]
FOR_GM += [
    *("GM: Zzyzx is lying", "- **DM:** so is Zzyzx", "GM - Zzyzx lies", "SECRET!! Zzyzx"),
    *(
        "Note to self: Zzyzx",
        "A door to Zzyzx (secret).",
        "> [!tip] For the GM's eyes only\n> Zzyzx",
    ),
    *("One[^1]\n\n[^1]: GM only: Zzyzx", "One[^gm]\n\n[^gm]: Zzyzx"),
    *("%% GM START %%\n\n# One\n\nZzyzx\n%% GM END %%", "<!-- secret -->Zzyzx<!-- /secret -->"),
    *("**GM notes**\nOne\n\n- Zzyzx\n\n# Next", "## What really happened\nZzyzx\n## Next"),
    "| Who | Guilty? (GM) |\n|-|-|\n| Odo | Zzyzx |",
]
FOR_NOBODY = [
    *("%%Zzyzx%%", "%%%Zzyzx%%%", "%%a%%%%Zzyzx%%", "<!-- Zzyzx -->", "<!— Zzyzx —>"),
    *("```ad-note\n%%Zzyzx%%\n```", "```statblock\nname: Odo %%Zzyzx%%\n```"),
    "A stray ` and %%Zzyzx%% and `code`.",
    "`Tis so %%Zzyzx%% and `tis not.",
    "```\nNever closed\n\n%%Zzyzx%%\n\n```js\ncode\n```",
    "%% Write `%%` round Zzyzx %%",
    "%% a <!-- b %% Zzyzx -->",
    *("[//]: # (Zzyzx)", "[^unused]: Zzyzx"),
]
PUBLIC = [
    "I will tell you a secret: Kept",
    "Run by Alice (GM). See [[Secret]] and [secret](a.md).",
    *("`%%Kept%%`", "```\n%%Kept%%\n```", "Write `[!secret]`, and it is Kept", "Secret: no"),
    *(
        "## Secret door\nKept",
        "![[Secret door.png]] Kept",
        "[Private Jones] Kept",
        "GM: Alice Kept",
    ),
    *("> [!spoiler] Kept", '<p title="a hidden door">Kept</p>', "Kept[^1]\n\n[^1]: Kept"),
]


@pytest.mark.parametrize("text", FOR_GM + FOR_NOBODY)
def test_it_is_hidden_and_no_more(text):
    parts = divide(f"Before\n\n{text}\n\nAfter")
    assert [it in parts.public for it in ("Before", "Zzyzx", "After")] == [True, False, True]
    assert ("Zzyzx" in parts.for_gm) == (text in FOR_GM)
    assert not parts.doubt
    assert text[: text.index("Zzyzx")].count("\n") + 2 in parts.hidden_lines


@pytest.mark.parametrize(
    ("text", "public"),
    [
        ("Damp. Secret: Zzyzx\nand Zzyzx.\n\nCold.", "Damp.\n\nCold."),
        ("An inn **GM note:** Zzyzx", "An inn"),
        (
            "Stalls (GM: a front (Zzyzx)) and [secret:: Zzyzx] eels^[GM: a Zzyzx]",
            "Stalls  and  eels",
        ),
        ('A boat<span class="secret"> of Zzyzx</span> for hire', "A boat for hire"),
        ("Seen ||by Zzyzx|| here", "Seen  here"),
        ("- Tall\n- **Secret:** Zzyzx\n  - Zzyzx\n- Loud", "- Tall\n- Loud"),
        ("|a|b|\n|-|-|\n|Secret|Zzyzx|\n|Sells|eels|", "|a|b|\n|-|-|\n|Sells|eels|"),
    ],
)
def test_an_aside_leaves_the_rest_of_its_line_list_or_table(text, public):
    parts = divide(text)
    assert (parts.public, parts.for_gm.count("Zzyzx")) == (public, text.count("Zzyzx"))


@pytest.mark.parametrize("text", PUBLIC)
def test_it_is_left_as_it_is(text):
    assert divide(text).public == text


def test_a_fence_for_the_gm_whose_end_is_in_doubt_hides_all_that_follows():
    assert divide("Before\n```ad-secret\n```js\nOne\n```\n\nZzyzx\n```").public == "Before"


@pytest.mark.parametrize(
    "text",
    [
        "Zzyzx%% After",
        "Zzyzx %%",
        "%%One\n\nAfter\n\n%%Zzyzx",
        "%%One %%Zzyzx%% two%%",
        "At 50%% off %%Zzyzx%%",
        "<!-- One <!-- two --> Zzyzx -->",
    ],
)
def test_comments_that_do_not_pair_up_stop_the_build(small, text):
    small.write("pages/a.md", text)
    small.add("a.md", f"---\nkind: place\n---\n{text}")
    result = small.qmr("build")
    assert (result.exit_code, small.verdicts()) == (1, ["error invalid-page"] * 2)
    assert "Zzyzx" not in result.output + small.qmr("show", "a").output
    assert "there is no telling" in small.qmr("check").output


def test_a_comment_is_dropped_from_any_field(project):
    qualities = "Master Strong %%Zzyzx%%", "Expert Agile <!-- really: Zzyzx -->"
    project.add("marl.yml", sheet(*qualities, keywords="['eel %%Zzyzx%%', '%%Zzyzx%%']"))
    change = "{who: Marl Tussock, hooks: [Owes money %%to Zzyzx%%]}"
    project.add("one.yml", f"kind: session\nname: One\ndate: 2027-01-05\nchanges: [{change}]")
    assert project.verdicts() == []
    assert "Zzyzx" not in project.qmr("export", "--gm").output
    with_comments = project.show("Marl Tussock")
    project.add("marl.yml", sheet(*FIVE, keywords="[eel]"))
    assert project.show("Marl Tussock") == with_comments


def test_a_comment_that_a_comma_cuts_in_two_stops_the_build(small):
    small.add("a.yml", "kind: place\nname: Sump\nkeywords: [eel %%a, Zzyzx%%]")
    assert "error invalid-page content/tuesday/a.yml:3" in found(small)
    assert "Zzyzx" not in small.qmr("build").output


def test_a_notes_properties_are_divided_as_its_text_is(small):
    small.write("pages/a.md", "---\nsummary: Tall. <!-- Zzyzx -->\naliases: ['B %%Zzyzx%%']\n---")
    assert "Tall." in shown(small, "a/")
    assert "Zzyzx" not in small.qmr("show", "B", "--format", "json", "--gm").output


def test_the_gms_parts_of_an_entry_join_its_notes(small):
    scenes = "scenes:\n  - name: Weir\n    description: |\n      Wet.\n\n      > [!gm] Zzyzx two"
    small.add("a.yml", f"kind: adventure\nname: Flood\ngm_notes: Zzyzx one\n{scenes}")
    assert "Zzyzx" not in small.qmr("export").output
    assert small.show("Flood", "--gm")["gm_notes"] == "Zzyzx one\n\n### Weir\n\n> [!gm] Zzyzx two"


@pytest.mark.parametrize("mark", [" (secret)", " [GM only]", " #secret", "' # secret"])
def test_a_marked_quality_is_secret_and_stays_so_when_its_owner_is_revealed(small, mark):
    line = f"'Good Zzyzx{mark}" + ("" if "'" in mark else "'")
    text = f"kind: person\nname: Odo\nstrengths:\n  - Good Rowing\n  - {line}\nwants: Zzyzx # gm"
    small.write("content/secrets/pack.yml", f"{PACK}requires: [tuesday]")
    small.write("content/secrets/odo.yml", text)
    assert small.qmr("reveal", "Odo").exit_code == 0
    assert "Zzyzx" not in (small.root / "content/tuesday/people/odo.yml").read_text()
    assert small.show("Odo", "--gm")["hit_points"] == 4
    (small.root / "content/secrets/odo.yml").unlink()
    small.add("people/odo.yml", text)
    assert "Zzyzx" not in small.qmr("export").output
    assert [small.show("Odo", *it)["hit_points"] for it in ([], ["--gm"])] == [2, 4]


def test_a_tables_secret_row_keeps_its_place(small):
    small.add("a.yml", "kind: table\nname: Talk\ndice: d2\nrows: [Eels., 'Secret: Zzyzx']")
    assert small.show("Talk")["rows"][1]["result"] == "The GM has this result."
    assert small.show("Talk", "--gm")["gm_notes"] == "Secret: Zzyzx"


def test_a_name_that_says_secret_hides_an_entry_and_stops_a_scene(small):
    small.add("a.yml", "kind: place\nname: Zzyzx (GM only)")
    assert "Zzyzx" not in small.qmr("export").output
    small.add("b.yml", "kind: adventure\nname: A\nscenes:\n- name: B (secret)\n  description: C")
    assert found(small) == ["error invalid-value content/tuesday/b.yml:4"]
