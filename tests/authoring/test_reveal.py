"""`qmr reveal`"""

import shutil
from io import BytesIO
from pathlib import Path

import pytest
from PIL import ExifTags, Image

from qmr_build.compiler import Compiler
from tests.helpers import FIVE, PACK, PNG, Folder, branch, commit_all, git, review, sheet, tree

SECRETS = "kind: pack\nname: Secrets\nformat: 1\nrequires: [tuesday]\nsecret: true\n"
EEL = "kind: creature\nname: Eel King\n"


@pytest.fixture
def gm(project):
    project.write("content/secrets/pack.yml", SECRETS)
    project.write("mkdocs.yml", "site_name: Tuesday\ndocs_dir: pages\n")
    project.write("pages/index.md", "Welcome.\n")
    return project


def hide(gm, name, text):
    return gm.write(f"content/secrets/{name}", text)


def reveal(gm, *arguments):
    verdicts = gm.verdicts()
    result = gm.qmr("reveal", *arguments)
    assert result.exit_code == 0, result.output
    assert gm.verdicts() == verdicts
    assert not [name for name, data in public(gm).items() if b"Zzyzx" in data or "Zzyzx" in name]
    return result.output


def refusal(gm, *arguments):
    before = tree(gm.root)
    result = gm.qmr("reveal", *arguments)
    assert result.exit_code, result.output
    assert tree(gm.root) == before
    return result.output


def public(gm):
    return {name: it for name, it in tree(gm.root).items() if "content/secrets/" not in name}


def read(gm, name):
    return (gm.root / name).read_text("utf-8")


def picture(colour, **options):
    data = BytesIO()
    Image.new("RGB", (2, 2), colour).save(data, "JPEG", **options)
    return data.getvalue()


def test_an_entry_moves_with_its_comments_and_leaves_its_secrets(gm):
    left = hide(
        gm,
        "eel.yml",
        """
        # After a sketch.
        kind: creature
        name: Eel King  # Or Queen?
        secret: true
        description: |
          He is long. %%Zzyzx is longer.%%
          # Habits
        # Zzyzx, above.
        gm_notes: Zzyzx pays him.  # Zzyzx, beside.
        relations:
          - {with: Goblin, stance: eats}  # Often.
          - with: Slobop  # Zzyzx, inside.
            stance: fears
            secret: true
        """,
    )
    said = reveal(gm, "Eel", "King")
    assert read(gm, "content/tuesday/creatures/eel-king.yml") == (
        "# After a sketch.\nkind: creature\nname: Eel King  # Or Queen?\n"
        "description: |\n  He is long. \n  # Habits\n"
        "relations:\n  - {with: Goblin, stance: eats}  # Often.\n"
    )
    assert left.read_text() == (
        "kind: creature\nannotates: Eel King\n"
        "relations:\n  # Zzyzx, inside.\n  - with: Slobop\n    stance: fears\n    secret: true\n"
        "# %%Zzyzx is longer.%%\n# Zzyzx, above.\n# Zzyzx, beside.\n"
        "gm_notes: |\n  Zzyzx pays him.\n"
    )
    assert "will be readable in the repository" in said
    assert "Zzyzx pays him" in gm.qmr("show", "Eel King", "--gm").output
    before = tree(gm.root)
    assert reveal(gm, "Eel King") == "Eel King is public already\n"
    assert tree(gm.root) == before


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_the_other_entries_of_its_file_keep_every_byte(gm, encoding):
    first = "\ufeff# Zzyzx\r\nkind: place\r\nname: Cafe\u0301\xa0Noir\n"
    last = "# Zzyzx, next.\r\n---\r\nkind: place\r\nname: Weir"
    file = hide(gm, "all.yml", f"{first}---\r\n{EEL}{last}".encode(encoding))
    reveal(gm, "Eel King")
    # UTF-16 is written in the usual order of bytes, which its first letter tells any reader.
    assert file.read_bytes() == (first + last).encode(encoding.replace("-be", "-le"))


def test_one_in_a_public_pack_is_only_unmarked(gm):
    file = gm.add("eel.yml", f"{EEL}secret: yes  # For now.\ngm_notes: Wet.\n".encode())
    reveal(gm, "Eel King")
    assert file.read_text() == f"{EEL}# For now.\ngm_notes: Wet.\n"


def test_the_notes_of_scenes_stay_under_their_names(gm):
    scenes = "scenes:\n- gm_notes: Zzyzx one\n  name: Weir\n- {name: Mill, gm_notes: Zzyzx two}\n"
    left = hide(gm, "flood.yml", f"kind: adventure\nname: Flood\n{scenes}gm_notes: Zzyzx all\n")
    reveal(gm, "Flood")
    assert [it["name"] for it in gm.show("Flood")["scenes"]] == ["Weir", "Mill"]
    assert left.read_text().endswith(
        "  Zzyzx all\n\n  ### Weir\n\n  Zzyzx one\n\n  ### Mill\n\n  Zzyzx two\n"
    )


def test_a_markdown_entry_and_a_note_leave_their_callouts_and_comments(gm):
    body = "Damp. %%Zzyzx a%%\n\n> [!secret]\n> Zzyzx b\n\nCold. <!-- Zzyzx c -->\n"
    hide(gm, "Weir.md", f"---\nkind: place\n---\n{body}")
    hide(gm, "Fen/Mill.md", f"---\nsecret: true\ngm_notes: {{who: Zzyzx d}}\n---\n{body}")
    hide(gm, "Plot.md", "See [[Mill]] and [[Weir]].")
    hide(gm, "Plain.md", "Nothing: at all.\n")
    reveal(gm, "Weir", "Mill", "Plain")
    assert (
        read(gm, "content/tuesday/places/Weir.md") == "---\nkind: place\n---\nDamp. \n\n\n\nCold.\n"
    )
    assert read(gm, "pages/Fen/Mill.md").endswith("Cold.\n")
    assert read(gm, "pages/Plain.md") == "Nothing: at all.\n"
    assert read(gm, "content/secrets/Weir.md").count("Zzyzx") == 3
    assert read(gm, "content/secrets/Fen/Mill (GM).md").count("Zzyzx") == 4
    assert "Zzyzx b" in gm.qmr("show", "Weir", "--gm").output


@pytest.mark.parametrize(
    "front", ["---\ntitle: Mill\nsecret: true\n---\n", "title: Mill\nsecret: true\n"]
)
def test_a_secret_note_in_pages_is_unmarked(gm, front):
    file = gm.write("pages/mill.md", f"{front}\nDamp. %%Later.%%\n")
    reveal(gm, "Mill")
    assert file.read_text() == front.replace("secret: true\n", "") + "\nDamp. %%Later.%%\n"


def test_a_secret_told_in_the_front_matter_and_a_spare_footnote_are_kept(gm):
    hide(gm, "Mill.md", "---\nsecret: Zzyzx lives here\n---\nDamp.\n\n[^old]: Zzyzx did.\n")
    gm.write("pages/Weir.md", "---\nsecret: It leaks\n---\nWet.\n")
    gm.write("pages/Ford.md", "---\nprivate: true\n---\nWet.\n")
    reveal(gm, "Mill", "Weir", "Ford")
    assert read(gm, "content/secrets/Mill (GM).md").count("Zzyzx") == 2
    assert "It leaks" in gm.qmr("show", "Weir", "--gm").output
    assert "It leaks" not in gm.qmr("show", "Weir").output


@pytest.mark.parametrize("secrets", ["Good Sly (secret)", "Good Sly (secret), Good Fey (secret)"])
def test_no_comma_shows_where_a_secret_was(gm, secrets):
    gm.write(
        "content/secrets/pike.yml", f"kind: creature\nname: Pike\nstrengths: [Good A, {secrets}]"
    )
    reveal(gm, "Pike")
    [file] = (gm.root / "content/tuesday").rglob("pike.yml")
    assert "strengths: [Good A]\n" in file.read_text("utf-8")


def test_a_folders_own_note_does_not_take_the_folder_with_it(gm):
    gm.write("pages/Fen/index.md", "---\ntitle: Fen\nsecret: true\n---\nWet.\n")
    gm.write("pages/Fen/Mill.md", "Damp.\n")
    assert "Mill would be public too" in refusal(gm, "Fen")
    assert "Mill would still be secret" in refusal(gm, "Mill")
    reveal(gm, "Fen", "Mill")


def test_pictures_move_or_are_copied_or_stay_and_none_is_overwritten(gm):
    where = Image.Exif()
    where.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSLatitude] = (51, 30, 0)
    files = {"eel.jpg": picture("red", exif=where), "map.jpg": picture("blue"), "lair.png": PNG}
    for name, data in files.items():
        hide(gm, f"Zzyzx/{name}", data)
    hide(
        gm, "eel.yml", f"{EEL}picture: eel.jpg\nsummary: '![[map.jpg]]'\ngm_notes: '![[lair.png]]'"
    )
    hide(gm, "weir.yml", "kind: place\nname: Weir\npicture: map.jpg")
    gm.add("art/Map.jpg", picture("green"))
    gm.add("mill.yml", "kind: place\nname: Mill\npicture: map.jpg")
    assert "creatures/eel.jpg records where it was taken" in reveal(gm, "Eel King")
    moved = tree(gm.root / "content/tuesday/creatures")
    assert b"![[map-2.jpg]]" in moved.pop("eel-king.yml")
    assert moved == {"eel.jpg": files["eel.jpg"], "map-2.jpg": files["map.jpg"]}
    assert set(tree(gm.root / "content/secrets/Zzyzx")) == {"map.jpg", "lair.png"}


def test_a_picture_with_an_odd_space_in_its_name_is_known_by_a_plain_one(gm):
    secret = hide(gm, "7.30\u202fPM.jpg", picture("red"))
    hide(gm, "eel.yml", f"{EEL}picture: 7.30 PM.jpg")
    hide(gm, "weir.yml", "kind: place\nname: Weir\npicture: 7.30 PM.jpg")
    gm.add("creatures/7.30 PM.jpg", picture("green"))
    reveal(gm, "Eel King")
    assert secret.exists()
    assert "PM-2.jpg" in read(gm, "content/tuesday/creatures/eel-king.yml")


def test_two_that_refer_to_each_other_go_together(gm):
    hide(gm, "eel.yml", f"{EEL}found_in: secrets/places/weir")
    hide(gm, "weir.yml", "kind: place\nname: Weir\nsummary: Home of [[Eel King]].")
    spy = hide(gm, "spy.yml", "kind: person\nname: Spy\nfound_in: secrets/places/weir")
    assert "eel.yml:3: Eel King refers to Weir, which is still secret" in refusal(gm, "Eel King")
    reveal(gm, "Eel King", "Weir")
    assert spy.read_text().endswith("tuesday/places/weir")
    assert not [it for it in public(gm).values() if b"secrets" in it]


@pytest.mark.parametrize(
    "theirs", ["", "rulings:\n", "rulings: []\n", "rulings:\n- {entry: Al, allow: x, reason: Y}\n"]
)
def test_a_ruling_moves_with_its_character(gm, theirs):
    if "Al" in theirs:
        theirs = theirs.replace("allow: x", "extra_ranks: 1")
        gm.add("al.yml", sheet(*FIVE, "Good Brave", name="Al"))
    gm.add("pack.yml", PACK + theirs)
    ruling = (
        "rulings:\n  # He paid.\n  - entry: Marl Tussock\n    extra_ranks: 1\n    reason: Pizza.\n"
    )
    hide(gm, "pack.yml", SECRETS + ruling)
    hide(gm, "marl.yml", sheet(*FIVE, "Good Brave"))
    assert gm.qmr("check").exit_code == 0, gm.qmr("check").output
    reveal(gm, "Marl Tussock")
    assert "# He paid." in read(gm, "content/tuesday/pack.yml")


def test_a_secret_session_still_finds_its_character_and_can_follow(gm):
    hide(gm, "marl.yml", sheet(*FIVE))
    session = "kind: session\nname: Night\ndate: 2026-01-06\ngm_notes: Zzyzx\n"
    hide(gm, "night.yml", session + "changes: [{who: Marl Tussock, fortune: +1}]")
    assert gm.qmr("check").exit_code == 0, gm.qmr("check").output
    reveal(gm, "Marl Tussock")
    reveal(gm, "Night")


def test_it_asks_which_pack_and_names_a_missing_requirement(gm):
    gm.write("content/friday/pack.yml", PACK)
    gm.write("content/friday/weir.yml", "kind: place\nname: Weir")
    hide(gm, "pack.yml", SECRETS.replace("tuesday", "tuesday, friday"))
    hide(gm, "eel.yml", f"{EEL}found_in: Weir")
    assert "say which pack" in refusal(gm, "Eel King")
    assert "is secret" in refusal(gm, "Eel King", "--pack", "secrets")
    assert "add `friday` to `requires`" in refusal(gm, "Eel King", "--pack", "tuesday")
    assert "content/friday/" in reveal(gm, "Eel King", "--pack", "friday")


@pytest.mark.parametrize(
    ("secret", "known", "says"),
    [
        (EEL, EEL, "there is a creature at tuesday/creatures/eel-king"),
        (
            EEL,
            "kind: place\nname: Eel King\n---\nkind: place\nname: Weir\nsummary: See [[Eel King]]",
            "could mean 2 entries",
        ),
        (
            "kind: creature\nname: Goblin\naliases: [Eel King]",
            "kind: creature\nname: Boss\nextends: Goblin",
            "Goblin would no longer mean core/creatures/goblin",
        ),
        (f"{EEL}gm_notes: &same Zzyzx\nsummary: *same", "", "YAML alias"),
        (f"{EEL}gm_ntoes: Zzyzx", "", "unknown-key"),
        ("kind: place\nname: Weir", "", "there is no entry called Eel King"),
    ],
)
def test_it_says_why_not_and_changes_nothing(gm, secret, known, says):
    hide(gm, "eel.yml", secret)
    gm.add("known.yml", known)
    assert says in refusal(gm, "Eel King")


@pytest.mark.parametrize("step", range(3))
@pytest.mark.parametrize("problem", [OSError(28, "No space left on device"), KeyboardInterrupt()])
def test_a_failure_half_way_changes_nothing(gm, monkeypatch, step, problem):
    hide(gm, "eel.yml", f"{EEL}picture: eel.png\ngm_notes: Zzyzx")
    hide(gm, "eel.png", PNG)
    calls = iter(range(100))

    def failing(real):
        def call(*arguments):
            if next(calls) == step:
                raise problem
            return real(*arguments)

        return call

    monkeypatch.setattr(Path, "replace", failing(Path.replace))
    monkeypatch.setattr(shutil, "copy2", failing(shutil.copy2))
    refusal(gm, "Eel King")
    assert not (gm.root / "content/tuesday/creatures").exists()


def test_the_secrets_may_be_a_repository_of_their_own(gm, tmp_path_factory):
    gm.write(".gitignore", "/build/\n/content/secrets/\n")
    hide(gm, "eel.yml", f"{EEL}gm_notes: Zzyzx")
    secrets, backup = gm.root / "content/secrets", tmp_path_factory.mktemp("backup")
    commit_all(Folder(secrets))
    git(gm, "clone", secrets, backup)
    shutil.rmtree(secrets)
    branch(gm)
    git(gm, "clone", backup, secrets)
    assert gm.verdicts() == []
    assert "Eel King" not in str(review(gm))
    assert not [it for it in tree(gm.build()).values() if b"Eel King" in it and b"Zzyzx" in it]
    assert gm.qmr("build", "--gm", "--bundle", backup / "mine.json").exit_code == 0
    assert Folder(secrets).qmr("check", "--since", "main").exit_code == 0
    assert Folder(secrets).qmr("reveal", "Eel King").exit_code == 0
    assert git(gm, "status", "--porcelain") == "?? content/tuesday/creatures/\n"
    assert git(Folder(secrets), "status", "--porcelain") == " M eel.yml\n"


@pytest.mark.parametrize(
    "text",
    [
        "kind: map\npicture: a.png\npins:\n  - {x: 1, y: 1, label: Door}\n"
        "  - {x: 2, y: 2, label: Zzyzx, secret: true}\n",
        "kind: place\npictures:\n  - a.png\n  - {file: Zzyzx.jpg, secret: true}\n",
        "kind: place\npicture: {file: Zzyzx.jpg, secret: true}\n",
    ],
    ids=["pins", "pictures", "picture"],
)
def test_secret_pins_and_pictures_stay_behind(gm, text):
    hide(gm, "a.png", PNG)
    hide(gm, "Zzyzx.jpg", picture("red"))
    hide(gm, "den.yml", f"name: Den\n{text}")
    reveal(gm, "Den")
    assert "Zzyzx" in read(gm, "content/secrets/den.yml")


def test_a_note_leaves_its_unshown_properties_and_what_only_its_secrets_use(gm):
    front = "title: Old Mill\ntrue_identity: Zzyzx\ntags: [fen, secret]\n"
    body = "Damp. #gm\n\n> [!secret] [Map][m][^1]\n\n[m]: https://example.org/Zzyzx\n\n"
    hide(gm, "Mill.md", f"---\n{front}---\n{body}[^1]: One.\n\n    Zzyzx two.\n")
    assert "What is still secret of Old Mill is in" in reveal(gm, "Mill")
    assert read(gm, "pages/Mill.md") == "---\ntitle: Old Mill\ntags:\n  - fen\n---\nDamp. \n"
    assert read(gm, "content/secrets/Mill (GM).md").count("Zzyzx") == 3


@pytest.mark.parametrize(
    "text", ["#secret\nDamp.", "---\ntags: #gm\n---\nDamp.", "# Mill\n\nprivate:: true\n\nDamp."]
)
def test_any_mark_is_taken_off(gm, text):
    gm.write("pages/Mill.md", text)
    reveal(gm, "Mill")
    assert "Damp." in gm.show("Mill")["description"]


def test_a_note_is_marked_for_publishing_where_the_others_are(gm):
    gm.write("pages/index.md", "---\ndg-publish: true\n---\nWelcome.")
    gm.write("pages/Weir.md", "Wet. #secret")
    hide(gm, "Mill.md", "Damp.")
    reveal(gm, "Mill", "Weir")
    assert read(gm, "pages/Mill.md") == "---\npublish: true\n---\nDamp.\n"
    assert gm.show("Weir")["description"] == "Wet."


def test_it_says_that_a_pin_to_it_is_still_secret(gm):
    gm.add("fen.png", PNG)
    gm.add("fen.yml", "kind: map\nname: Fen\npicture: fen.png")
    pin = "kind: map\nannotates: Fen\npins: [{x: 1, y: 1, to: Eel King}]"
    hide(gm, "eel.yml", f"{EEL}---\n{pin}")
    assert "eel.yml: what leads from Fen to Eel King is still secret" in reveal(gm, "Eel King")


def test_nothing_is_written_until_the_result_has_been_checked(gm, monkeypatch):
    hide(gm, "eel.yml", f"{EEL}picture: eel.png")
    hide(gm, "eel.png", PNG)
    before, seen, real = tree(gm.root), [], Compiler.compile
    monkeypatch.setattr(Compiler, "compile", lambda *it: seen.append(tree(gm.root)) or real(*it))
    assert gm.qmr("reveal", "Eel King").exit_code == 0
    assert seen == [before, before]
