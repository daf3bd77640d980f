from textwrap import dedent

import pytest

from qmr_build.core import Core
from qmr_build.diagnostics import RequestError
from qmr_build.render.published_text import carried_name
from tests.authoring.edits.editing import action, commit, edit_of, file, new, outcomes
from tests.halves.phone import FRAME, published
from tests.helpers import PACK, tree
from tests.picture_making import noise, saved
from tests.publish.campaign import campaign

EEL = "tuesday/creatures/eel"
PICTURES = {"one": saved(noise((9, 5)), "PNG"), "two": saved(noise((5, 9)), "PNG")}


@pytest.fixture
def game(tmp_path):
    return campaign(tmp_path)


def text(game, name):
    return (game.root / (name if "/" in name else f"content/tuesday/{name}")).read_bytes().decode()


def public_files(game):
    files = tree(game.root).items()
    return b"".join(a.encode() + b for a, b in files if not a.startswith("content/secrets/"))


def errors(outcome):
    return [(it["where"], it["message"]) for it in outcome["faults"] if it["severity"] == "error"]


def test_a_new_entry_reads_as_if_written_by_hand(game):
    edit = new(
        "creature",
        {"IMG 7.PNG": "one"},
        description="Long.\n\nAnd wet.",
        name="Pike",
        strengths=[
            {"quality": "Good Teeth", "secret": False},
            {"quality": "Good Tail", "note": "Flat"},
        ],
        weaknesses=["", "Vain"],
        moves=[{"name": "Bite", "use": "other", "qualities": ["Teeth"]}],
        tags=["fish", "fen"],
        aliases=[],
        summary="",
        picture={"file": "IMG 7.PNG"},
    )
    [outcome] = commit(game, edit, pictures=PICTURES)["edits"].values()
    assert text(game, "content/tuesday/creatures/pike.yml") == dedent("""\
        kind: creature
        name: Pike
        tags: [fish, fen]
        picture: pike.png
        strengths:
          - Good Teeth
          - quality: Good Tail
            note: Flat
        weaknesses:
          - Poor Vain
        moves:
          - name: Bite
            qualities:
              - Teeth
        description: |
          Long.

          And wet.
        """)
    assert (game.root / "content/tuesday/creatures/pike.png").read_bytes() == PICTURES["one"]
    assert outcome["seen"] == ["The players will see the new creature Pike."]


@pytest.mark.parametrize(
    ("was", "changes", "now"),
    [
        (
            "strengths:\n  # Sharp\n  - Good Teeth  # Checked\n  - Good Tail\n",
            {"strengths": ["Good Tail", "Expert Teeth", "Good Fins"]},
            "strengths:\n  - Good Tail\n  # Sharp\n  - Expert Teeth  # Checked\n  - Good Fins\n",
        ),
        (
            "Strengths: [ Good Teeth, 'Good Tail' ]\n",
            {"strengths": ["Good Tail", "Good Fins (long, thin)"]},
            "Strengths: [ 'Good Tail', \"Good Fins (long, thin)\" ]\n",
        ),
        (
            "tags: [\n  a,  # First\n  b,\n]\n",
            {"tags": ["b", "a", "c"]},
            "tags: [\n  b,\n  a,  # First\n  c,\n]\n",
        ),
        (
            "weaknesses:\n- Vain\n- Shy (secret)\n- Slow\n",
            {"weaknesses": ["Poor Vain", {"quality": "Poor Slow", "note": "On land"}]},
            "weaknesses:\n- Vain\n- Shy (secret)\n- quality: Poor Slow\n  note: On land\n",
        ),
        (
            "description: >\n  It is long\n  and it is\n  wet.\n\n# Last\nfortune: 1\n",
            {"description": "It is very long and it is wet.", "fortune": None},
            "description: >\n  It is very long\n  and it is\n  wet.\n\n# Last\n",
        ),
        (
            "description: |\n  Long. %%Zzyzx%% Wet.\n\n  > [!secret]\n  > Old.\n\n  Cold.\n",
            {"description": "Short.  Wet.\n\nWarm."},
            "description: |\n  Short. %%Zzyzx%% Wet.\n\n  > [!secret]\n  > Old.\n\n  Warm.\n",
        ),
        ("summary: Long. %%Zzyzx%%\n", {"summary": None}, 'summary: "%%Zzyzx%%"\n'),
        (
            "facts:\n  Voice: low\n  Secret: Zzyzx\n  Sells: eels\n",
            {"facts": {"Sells": "eels", "Voice": "high"}},
            "facts:\n  Sells: eels\n  Secret: Zzyzx\n  Voice: high\n",
        ),
        (
            "facts:\n  - Voice: low\n  - Secret: Zzyzx\n",
            {"facts": {"Sells": "eels"}},
            "facts:\n  - Sells: eels\n  - Secret: Zzyzx\n",
        ),
        (
            "moves:\n  - use: attack\n    name: Bite\n",
            {"moves": [{"name": "Bite", "note": "Hard"}]},
            "moves:\n  - name: Bite\n    note: Hard\n",
        ),
        (
            "tags: &t [a]\nkeywords: *t\nfortune: 1\n",
            {"keywords": ["b"]},
            "tags: &t [a]\nkeywords: [b]\nfortune: 1\n",
        ),
    ],
)
def test_an_edit_changes_only_its_own_lines(game, was, changes, now):
    def whole(middle):
        eel = f"kind: creature\nname: Eel\n{middle}"
        return f"# Og\nkind: god\nname: Og\n---\n{eel}---\nkind: god\nname: Ur".replace(
            "\n", "\r\n"
        )

    game.add("eel.yml", whole(was).encode())
    commit(game, edit_of(game, EEL, **changes))
    assert text(game, "eel.yml") == whole(now)


@pytest.mark.parametrize("dash", ["- ", ""])
def test_rows_keep_the_books_notation(game, dash):
    def table(*rows):
        return "kind: table\nname: Net\ndice: d6\nrows:\n" + "".join(
            f"  {dash}{it}\n" for it in rows
        )

    game.add("net.yml", table("1-2: Eels  # Common", "3-6: Mud"))
    rows = [{"roll": "1-2", "result": "Eels"}, {"roll": "3-5", "result": "Mud"}, "6: A boot"]
    commit(game, edit_of(game, "tuesday/tables/net", rows=rows))
    assert text(game, "net.yml") == table("1-2: Eels  # Common", "3-5: Mud", "6: A boot")


def test_what_the_published_copy_lacks_survives(game):
    game.write("content/secrets/pack.yml", f"{PACK}requires: [tuesday]")
    game.write("content/secrets/Plot.md", "It floods.")
    game.write("pages/old mill.png", PICTURES["one"])
    was = "---\nmood: grim\n---\n# About\n\nSee [[Plot|the rest]] soon. %%Zzyzx%%\n\n"
    was += "![[old mill.png|300]]\n"
    game.write("pages/about.md", was)
    before = Core(str(game.root)).fields("about")
    assert "Plot" not in before["description"] and "mill" not in before["description"]
    words, picture = (it.strip() for it in before["description"].split("\n\n"))
    description = f"{words.replace('soon', 'today')}\n\n{picture}\n\n![[new.png]] {words[4:21]}"
    edit = edit_of(game, "about", title="About us", description=description)
    commit(game, edit | {"pictures": {"new.png": "two"}}, pictures=PICTURES)
    now = was.replace("soon", "today").replace("# About", "# About us")
    assert text(game, "pages/about.md") == (
        now.replace("mood", "title: About us\nmood") + "\n![[about.png]] [[Plot|the rest]]\n"
    )


def test_the_sources_names_for_kin_become_the_real_ones(game):
    game.add("folk.yml", "kind: names\nname: Folk\nnames:\n  - {name: Odo, kin: Zzyzx}\n")
    before = Core(str(game.root)).fields("tuesday/names/folk")
    names = [*before["names"], before["names"][0] | {"name": "Piet"}]
    commit(game, edit_of(game, "tuesday/names/folk", names=names))
    assert text(game, "folk.yml").endswith("Odo, kin: Zzyzx}\n  - {name: Piet, kin: Zzyzx}\n")


def test_changes_made_elsewhere_are_kept_and_a_clash_shows_both_sides(game):
    eel = "kind: creature\nname: Eel\nsummary: {} and {}.\nstrengths: [{} Teeth, Good Tail{}]\n"
    game.add("eel.yml", eel.format("Long", "wet", "Good", ""))
    edit = edit_of(game, EEL, summary="Short and wet.", strengths=["Expert Teeth", "Good Tail"])
    game.add("eel.yml", eel.format("Long", "wet", "Master", ", Good Venom (secret)"))
    [outcome] = outcomes(game, edit)
    assert outcome["state"] == "conflict"
    assert outcome["conflicts"] == [
        {
            "where": ["strengths"],
            "ours": ["Expert Teeth", "Good Tail"],
            "theirs": ["Master Teeth", "Good Tail"],
            "parts": [{"ours": "Expert Teeth", "theirs": "Master Teeth"}],
        }
    ]
    game.add("eel.yml", eel.format("Long", "dry", "Good", ", Good Fins"))
    commit(game, edit)
    assert text(game, "eel.yml") == eel.format("Short", "dry", "Expert", ", Good Fins")
    game.add("eel.yml", "kind: god\nname: Ur")
    assert outcomes(game, edit)[0]["conflicts"][0]["theirs"] is None


@pytest.mark.parametrize(
    "hidden",
    [
        {"gm_notes": "Zzyzx"},
        {"summary": "Long. %%Zzyzx%%"},
        {"description": "Long.\n\n> [!secret]\n> Zzyzx ![[a.png]]"},
        {"description": "Long. <!-- Zzyzx -->"},
        {"facts": {"Secret": "Zzyzx"}},
        {"strengths": ["Good Teeth", "Good Zzyzx (secret)"]},
        {"picture": {"file": "a.png", "alt": "Zzyzx", "secret": True}},
        {"secret": True, "summary": "Zzyzx", "picture": "a.png"},
        {"tags": ["gm"], "summary": "Zzyzx"},
        {"description": "Zzyzx #secret"},
    ],
)
def test_no_secret_reaches_a_public_path(game, hidden):
    pictures = {"pictures": {"a.png": "one"}}
    edits = [
        new("creature", name="Pike", **hidden) | pictures,
        edit_of(game, EEL, **hidden) | pictures,
    ]
    if hidden.keys() <= {"gm_notes", "summary", "description", "secret", "tags"}:
        edits += [
            new("note", title="Plan", **hidden) | pictures,
            edit_of(game, "about", **hidden) | pictures,
        ]
    answer = commit(game, *edits, pictures=PICTURES)
    assert b"Zzyzx" not in public_files(game) and PICTURES["one"] not in public_files(game)
    secret = tree(game.root / "content/secrets")
    assert sum(b"Zzyzx" in it for it in secret.values()) == len(edits)
    assert {f"content/secrets/{it}" for it in secret} == set(answer["secretPaths"])
    assert "Zzyzx" not in str(
        [(it["seen"], it.get("halves", [])[:1]) for it in answer["edits"].values()]
    )
    assert Core(str(game.root)).check().ok


def test_secrets_of_another_game_need_a_secret_pack_of_that_game(game):
    game.write("content/dawn/pack.yml", f"{PACK}system: openquest\nrequires: []")
    duck = new("creature", name="Duck", gm_notes="Zzyzx") | {"pack": "dawn"}
    found = outcomes(game, edit_of(game, EEL, gm_notes="Big."), duck)
    assert [it["state"] for it in found] == ["applied", "faulty"]
    commit(game, duck)
    assert "system: openquest" in text(game, "content/secrets/pack.yml")


def test_an_edits_halves_do_what_it_does(game):
    edit = new("person", name="Vex", wants="Eels", gm_notes="He lies. %%Really?%%")
    whole = Core(str(game.root)).apply_edits([edit])
    parts = commit(game, *whole["edits"][edit["id"]]["halves"])
    assert parts["files"] == whole["files"]
    assert [it["isSecret"] for it in parts["edits"].values()] == [False, True]


def test_a_part_that_no_annotation_can_hide_is_a_fault(game):
    scenes = [{"name": "Jetty", "pictures": [{"file": "a.png", "secret": True}]}]
    [outcome] = outcomes(game, new("adventure", name="Hunt", scenes=scenes))
    assert [where for where, _ in errors(outcome)] == [["scenes", 0, "pictures", 0]]


def test_the_notes_of_a_scene_that_goes_are_kept(game):
    game.add(
        "hunt.yml",
        "kind: adventure\nname: Hunt\nscenes:\n- name: Ford\n- name: Jetty\n  gm_notes: Rot.",
    )
    commit(game, edit_of(game, "tuesday/adventures/hunt", scenes=[{"name": "Ford"}]))
    assert text(game, "content/secrets/adventures/hunt.yml").endswith("  ### Jetty\n\n  Rot.\n")


@pytest.mark.parametrize("address", [EEL, "about"])
def test_secrets_are_added_changed_and_deleted(game, address):
    first = edit_of(game, address, gm_notes="He lies.")
    commit(game, first)
    notes = Core(str(game.root)).fields(address, is_annotation=True)["gm_notes"]
    second = edit_of(game, address, is_annotation=True, gm_notes=notes.replace("lies", "steals"))
    commit(game, first, second)
    now = Core(str(game.root)).fields(address, is_annotation=True)["gm_notes"]
    assert now == notes.replace("lies", "steals")
    commit(game, action("delete", address, first["kind"], isAnnotation=True))
    assert list(tree(game.root / "content/secrets")) == ["pack.yml"]


def test_a_secret_entrys_notes_can_be_changed_wherever_they_are_written(game):
    game.write("content/secrets/pack.yml", f"{PACK}requires: []")
    game.write(
        "content/secrets/a.yml",
        "kind: god\nname: Ur\ndescription: |\n  Old.\n\n  > [!gm]\n  > Dead.",
    )
    commit(
        game,
        edit_of(game, "secrets/gods/ur", gm_notes="Asleep."),
        edit_of(game, EEL, gm_notes="Big."),
    )
    assert text(game, "content/secrets/a.yml").endswith("|\n  Old.\ngm_notes: Asleep.\n")
    assert text(game, "content/secrets/pack.yml").endswith("requires: [tuesday]\n")


def test_a_shipped_entry_gets_secrets_and_variants_but_no_edits(project, library):
    pictured = next(it for it in library.entries if it.pack.id == "core" and it.all_pictures)
    [picture, *_] = pictured.all_pictures
    name = carried_name(picture.attachment)
    goblin = "core/creatures/goblin"
    secrets = edit_of(project, goblin, is_annotation=True, strengths=["Good Spy"])
    assert outcomes(project, edit_of(project, goblin, fortune=3))[0]["state"] == "faulty"
    files = commit(project, secrets, new("place", name="Ours", picture=name))["files"]
    assert files["content/secrets/creatures/goblin.yml"] == (
        b"kind: creature\nannotates: Goblin\nstrengths:\n  - Good Spy\n"
    )
    assert files["content/tuesday/places/ours.png"] == picture.attachment.file.read_bytes()


def test_a_rename_keeps_links_working(game):
    game.add(
        "ur.yml", "kind: creature\nname: Ur\nextends: Eel\nsummary: Eats [[Eel]] and [[Our tale]]."
    )
    game.write("pages/about.md", "# Our tale\n\nOnce.")
    commit(game, edit_of(game, EEL, name="Conger"), edit_of(game, "about", title="The saga"))
    assert text(game, "eel.yml") == "kind: creature\nname: Conger\nformer_ids: [eel]\n"
    assert Core(str(game.root)).check().diagnostics == []
    commit(game, edit_of(game, "tuesday/creatures/conger", name="Eel"))
    assert text(game, "eel.yml") == "kind: creature\nname: Eel\nformer_ids: [conger]\n"


def test_a_note_that_loses_all_its_text_stays(game):
    game.write("pages/Plan.md", "Soon.")
    commit(game, edit_of(game, "Plan", description=None))
    assert Core(str(game.root)).fields("Plan") == {"title": "Plan"}


def test_a_deletion_says_what_it_would_break(game):
    game.add(
        "eel.yml",
        "kind: creature\nname: Eel\n---\n# Ours\nkind: creature\nname: Ur\nextends: Eel\n",
    )
    game.write("pages/about.md", "# About\n\n[[Eel]]")
    before = Core(str(game.root)).fields(EEL)
    deletion, other = (
        action("delete", EEL, before=before),
        edit_of(game, "tuesday/creatures/ur", fortune=2),
    )
    refused, applied = outcomes(game, deletion, other)
    assert (refused["state"], applied["state"]) == ("faulty", "applied")
    assert refused["breaks"] == ["Ur refers to Eel.", "About has a link to Eel."]
    assert outcomes(game, deletion | {"before": before | {"fortune": 3}})[0]["state"] == "conflict"
    commit(game, deletion, edit_of(game, "tuesday/creatures/ur", extends=None))
    assert text(game, "eel.yml") == "# Ours\nkind: creature\nname: Ur\n"


def test_edits_may_depend_on_each_other_in_any_order(game):
    def person(name, other, **more):
        return new("person", name=name, relations=[{"with": other, "stance": "fears"}], **more)

    first = person("Ann", "Bo", found_in=["Sump"], secret=True, gm_notes="Zzyzx")
    renamed = {"name": "Sump", "summary": "Wet."}
    commit(
        game,
        first,
        person("Bo", "Ann", secret=True),
        new("place", name="Sink"),
        new("place", **renamed) | {"target": "tuesday/places/sink", "before": {"name": "Sink"}},
        *(
            action("reveal", f"secrets/people/{it}", "person", pack="tuesday")
            for it in ("ann", "bo")
        ),
        person("Bo", "Ann", wants="Eels")
        | {"target": "tuesday/people/bo", "before": person("Bo", "Ann")["after"]},
    )
    assert "wants: Eels" in text(game, "content/tuesday/people/bo.yml")
    assert b"Zzyzx" not in public_files(game)
    assert Core(str(game.root)).check().diagnostics == []


def test_a_reveal_that_is_refused_says_why_and_spares_the_others(game):
    game.write("content/secrets/pack.yml", f"{PACK}requires: [tuesday]")
    game.write(
        "content/secrets/a.yml",
        "kind: creature\nname: Ur\nextends: Og\n---\nkind: creature\nname: Og",
    )
    game.write("content/secrets/Plan.md", "It floods.")
    ur, plan = outcomes(
        game,
        action("reveal", "secrets/creatures/ur"),
        action("reveal", "secrets/notes/Plan", "note"),
    )
    assert errors(ur)[0][1].startswith("Ur refers to Og, which is still secret")
    assert (plan["state"], plan["address"]) == ("applied", "Plan")


def test_faults_are_placed_in_after_and_spoil_no_other_edit(game):
    game.add("old.yml", "kind: creature\nname: Old\nextends: Nobody")
    secret = {"quality": "Good Venom", "secret": True}
    found = outcomes(
        game,
        new("creature", name="eel"),
        new("creature", name="A", strengths=["", "Good Teeth", "Tail"], colour="red"),
        new("creature", name="B", strengths=[secret, {"quality": "Good Rod", "holds": "Fire"}]),
        new("situation", name="C", was="Dry", now="Wet"),
        new("creature", name="D", extends="B"),
        edit_of(game, "tuesday/creatures/old", summary="Still faulty."),
    )
    assert [[where for where, _ in errors(it)] for it in found] == [
        [["name"]],
        [["colour"], ["strengths", 2]],
        [["strengths", 1, "holds"]],
        [["will_be"]],
        [["extends"]],
        [["extends"]],
    ]
    assert [it["state"] for it in found] == ["faulty"] * 5 + ["applied"]


def test_an_error_in_another_entry_is_blamed_on_the_edit_that_causes_it(game):
    game.add("eel.yml", "kind: creature\nname: Eel\nstrengths: [Good Teeth]")
    game.add("ur.yml", "kind: creature\nname: Ur\nextends: Eel\nwithout: [Teeth]")
    cause, other = outcomes(
        game, edit_of(game, EEL, strengths=["Good Tail"]), edit_of(game, "about", summary="Us")
    )
    assert (cause["state"], other["state"]) == ("faulty", "applied")
    assert cause["breaks"][0].startswith("Ur would have an error")


def test_each_call_starts_from_the_files_and_reads_only_what_changes(game):
    core = Core(str(game.root))
    eel = core.compiled.library.entries[0]
    for summary in "See [[Nobody]].", "Short.":
        edit = new("creature", name="Pike", summary=summary)
        [outcome] = core.apply_edits([edit], reread=False)["edits"].values()
        assert [it["where"] for it in outcome["faults"]] == [["summary"]] * ("[" in summary)
        assert summary[:4] in core.page(FRAME, f"{outcome['address']}/")
        assert eel in core.compiled.library.entries
    core.apply_edits([])
    assert core.fields("tuesday/creatures/pike") is None


def test_a_file_is_added_once(game):
    session = "kind: session\nname: Wet\ndate: 2027-01-05\n"
    pack = file("content/friday/pack.yml", f"{PACK}requires: []\n")
    commit(game, file("content/friday/sessions/1.yml", session), pack)
    found = outcomes(
        game,
        file("content/friday/other.yml", f"# Again\n{session}"),
        file("content/friday/other.yml", f"{session}summary: Dry."),
        file("content/friday/sessions/1.yml", "kind: god\nname: Ur"),
        file("content/friday/ur.yml", "kind: god\nname: Ur\ngm_notes: Zzyzx"),
    )
    assert [it["state"] for it in found] == ["present", "conflict", "conflict", "faulty"]


@pytest.mark.parametrize(
    "edits",
    [
        {},
        ["write"],
        [{"id": "a", "action": "burn"}],
        [{"id": "a", "action": "delete"}],
        [{"id": "a", "action": "write", "kind": "god", "after": []}],
        [new("god", name="Ur") | {"id": "a"}] * 2,
        *([file(it, "")] for it in ("mkdocs.yml", "content/../a.yml", "/content/a/b.yml")),
        *(
            [file(it, "")]
            for it in ("content/a/.git/b.yml", "pages/a.html", "content/a\\..\\b/c.yml")
        ),
    ],
)
def test_a_bad_request_is_refused(game, edits):
    with pytest.raises(RequestError):
        Core(str(game.root)).apply_edits(edits)


def test_values_of_the_wrong_sort_are_faults(game):
    odd = [[["a"]], {"a": {"b": 1}}, 3.5, True, "\0\ud800", [{"secret": True}]]
    fields = (
        "name",
        "title",
        "id",
        "summary",
        "tags",
        "gm_notes",
        "secret",
        "picture",
        "facts",
        "strengths",
    )
    core = Core(str(game.root))
    for kind, target in ("creature", ""), ("creature", EEL), ("note", ""), ("note", "about"):
        for name, value in ((a, b) for a in fields for b in odd):
            edit = new(kind) | {"target": target, "after": {"name": "Eel 2", name: value}}
            edit |= {"before": edit["after"] | {"name": "Eel"}} if value is odd[0] else {}
            core.apply_edits([edit, edit | {"id": "a", "isAnnotation": bool(target)}], reread=False)
            assert core.compiled.ok


def test_the_forms_other_requests(game):
    core = Core(str(game.root))
    fields = {"kind": "creature", "name": "1066", "fortune": 2, "summary": "A: b %%c%%"}
    assert core.from_yaml(core.as_yaml(fields)) == {"fields": fields}
    assert [it["line"] for it in core.from_yaml("kind: god\nnmae: Ur")["faults"]] == [2]
    assert core.import_fields(b"Newt\nStrengths: Good [+2] Tail", "a.txt") == {
        "entries": [{"kind": "creature", "name": "Newt", "strengths": ["Good [+2] Tail"]}],
        "remarks": [],
    }
    source = published(game)[0]
    assert [core.fields(EEL)] == source["packs"]["tuesday"]["entries"]
    assert "content/tuesday/pack.yml" in Core.join(source, None).texts


def test_a_secret_that_was_written_and_revealed_makes_no_secret_pack_afterwards(bare):
    bare.add("ghost.yml", "kind: creature\nname: Ghost")
    edits = new("creature", name="Ghost", secret=True), action("reveal", "secrets/creatures/ghost")
    assert [it["state"] for it in outcomes(bare, *edits)] == ["present", "present"]
