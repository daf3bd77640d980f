"""What holds for any edits, of the shipped packs and of the stored campaigns."""

import json
import re
import shutil
from difflib import SequenceMatcher
from random import Random

import pytest

from qmr_build.authoring.edits.entry_text import EntryText, new_text
from qmr_build.authoring.edits.merge import gist, merge, with_texts
from qmr_build.authoring.edits.prose import gist_of, merged
from qmr_build.authoring.edits.reading import read_form, read_text, schema_of
from qmr_build.authoring.edits.secret_parts import parted, public_part
from qmr_build.authoring.edits.write import without
from qmr_build.core import Core
from qmr_build.edition.source import entry_fields, note_fields
from qmr_build.load.fields.normalise import spelling
from qmr_build.load.fields.schema import field_names
from qmr_build.load.fields.written import as_written
from qmr_build.model import Note
from qmr_build.render.published_text import with_carried_names
from tests.authoring.edits.editing import changed_at_random, new, write_out
from tests.halves.phone import Phone
from tests.helpers import ROOT, Folder, tree
from tests.strategies import EXAMPLES

SEEDS = range(max(1, EXAMPLES // 150))


def lines_of_others(text, changed, whole):
    """The lines of an entry that belong to none of the `changed` fields."""
    fields = re.split(r"(?m)^(?=\w[\w ]*:)", text.partition("\n---\n")[0])
    names = {spelling(a) for a, b in field_names(whole["properties"]).items() if b in changed}
    return [it for it in fields if spelling(it.partition(":")[0]) not in names and it.strip()]


@pytest.fixture(scope="module")
def stored():
    """The entries of the stored campaigns, which are written in many styles."""
    tops = (ROOT / "tests/format-2" / it for it in ("campaign", "campaign-plain"))
    entries = (entry for it in tops for entry in Core(str(it)).compiled.library.entries)
    return [it for it in entries if it.pack.is_ours]


@pytest.mark.parametrize("seed", SEEDS)
def test_an_edit_changes_only_its_own_lines(library, stored, seed):
    random = Random(seed)
    by_kind = {it.kind: it for it in library.entries}.values()
    for entry in (*by_kind, *random.sample(library.entries, 50), *stored, *stored):
        now, whole, before = EntryText.of(entry), schema_of(entry.kind), as_written(entry)
        before = public_part(before)
        after = changed_at_random(random, before, entry.kind, keeps_rules=False)
        base, ours = (read_form(it, entry.kind).fields for it in (before, after))
        fields = merge(base, ours, now.read.fields, whole, is_public=True)
        result = now.changed(fields, is_public=True, remarks=[])
        assert gist(result.read.fields) == gist(ours), result.text
        changed = {it for it in {**base, **ours} if base.get(it) != ours.get(it)}
        was, kept = (parted(it.read.fields, entry.kind).secret for it in (now, result))
        assert without(kept, "gm_notes") == without(was, "gm_notes")
        for field in lines_of_others(now.text, changed, whole):
            assert field.rstrip() in result.text, result.text
        for comment in re.findall(r"(?m)^ *# .*", now.text):
            assert comment in result.text or comment.strip() in str(before)
        again = merge(base, ours, result.read.fields, whole, is_public=True)
        assert again == result.read.fields
        path = now.path.with_suffix(".yml")
        assert read_text(new_text(ours, entry.kind, path), path, entry.kind).fields == ours


def test_changes_to_different_sentences_are_both_kept_once():
    random = Random(1)
    for _ in range(EXAMPLES):
        base = [f"{' '.join(random.choices('abcd', k=4))} s{it}." for it in range(5)]
        ours, theirs, both = list(base), list(base), list(base)
        for side, at in (ours, random.choice((0, 4))), (theirs, 2):
            words = base[at].split()
            words[random.randrange(4)] = random.choice(["new", "new words"])
            side[at] = both[at] = " ".join(words)
        base, ours, theirs, both = map(" ".join, (base, ours, theirs, both))
        assert merged(base, ours, theirs) == (both, [])
        assert merged(base, ours, both) == (both, [])


def said_in(compiled):
    """What the GM's library says. Links are left out, as the public source loses dead ones."""
    found = {}
    for it in (it for it in compiled.library.everything if not it.pack.shipped):
        fields = (note_fields if isinstance(it, Note) else entry_fields)(it, with_carried_names)
        for name in "private", "secret", "markdown":
            fields.pop(name, None)
        found[it.address, bool(it.annotates)] = it.secret, with_texts(fields, gist_of)
    return found


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("name", ["campaign", "campaign-plain"])
def test_edits_do_the_same_to_the_real_files_and_to_the_joined_project(tmp_path, name, seed):
    random = Random(seed)
    real = Folder(shutil.copytree(ROOT / "tests/format-2" / name, tmp_path / "real"))
    for path in random.sample(sorted(real.root.glob("content/*/*.yml")), 2):
        path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    joined = Phone(real).write_project(tmp_path / "joined")
    phone, edits, original = Core(str(joined.root)), [], tree(real.root)
    ours = [it for it in phone.compiled.library.everything if it.pack.is_ours and not it.annotates]
    for entry in random.sample(ours, len(ours) * 2 // 3):
        before = phone.fields(entry.address)
        after = changed_at_random(random, before, entry.kind, keeps_rules=True)
        # One campaign has a sheet of another game than its secret pack's.
        if random.random() < 0.5 and entry.pack.system == "qmr":
            name, text = random.choice(
                [
                    ("gm_notes", "Zzyzx did it."),
                    ("description", "Wet. %%Zzyzx%% Cold."),
                    ("description", "> [!secret]\n> Zzyzx hides here."),
                    ("description", "## Secrets\n\nZzyzx again."),
                ]
            )
            after[name] = f"{after.get(name, '')}\n\n{text}".strip()
        edits.append(
            new(entry.kind.name) | {"target": entry.address, "before": before, "after": after}
        )
    edits = json.loads(json.dumps(edits))
    computer = Core(str(real.root))
    answer, on_phone = computer.apply_edits(edits), phone.apply_edits(edits)
    for result in answer, on_phone:
        refused = [it for it in result["edits"].values() if it["state"] in ("conflict", "faulty")]
        assert result["ok"], [(it["address"], it["faults"], it["conflicts"]) for it in refused]
    said = said_in(computer.compiled), said_in(phone.compiled)
    for address in said[0] | said[1]:
        assert said[0].get(address) == said[1].get(address), [it.get(address) for it in said]
    for edit in (it for it in edits if not answer["edits"][it["id"]]["isSecret"]):
        entry = next(it for it in ours if it.address == edit["target"])
        now = computer.fields(answer["edits"][edit["id"]]["address"])
        found, wanted = (
            public_part(read_form(it, entry.kind).fields) for it in (now, edit["after"])
        )
        for name in found.keys() - wanted.keys() & {"former_ids", "aliases"}:
            del found[name]
        assert gist(found) == gist(wanted)
    for path, content in answer["files"].items():
        if content and not path.startswith("content/secrets/"):
            assert b"Zzyzx" not in content
        if content and path in original:
            old, now = original[path].splitlines(True), content.splitlines(True)
            assert len({it.endswith(b"\r\n") for it in (old[0], *now[:-1])}) == 1
            blocks = SequenceMatcher(None, old, now, False).get_matching_blocks()
            kept = {it for a, _, size in blocks for it in old[a : a + size]}
            assert {it for it in old if it.lstrip().startswith(b"# ")} <= kept | set(now)
    write_out(real, answer["files"])
    again = Core(str(real.root)).apply_edits(edits)
    assert again["files"] == {}, again["files"]
    assert {it["state"] for it in again["edits"].values()} == {"present"}
    # Once the site has them, the phone has no more need of them.
    later = Phone(real).write_project(tmp_path / "later")
    assert (
        Core(str(later.root)).apply_edits([it | {"published": "yes"} for it in edits])["files"]
        == {}
    )
