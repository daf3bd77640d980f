"""One secret source keeps the GM's edition right, whatever is published afterwards."""

import json
import re
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from qmr_build.edition.source_files import as_json_lines, fields_in, note_text
from qmr_build.load.files.source import decode
from qmr_build.load.markdown.front_matter import front_matter
from qmr_build.load.yaml.nodes import documents
from tests.halves.campaigns import Campaign
from tests.halves.phone import Phone, edition, secret_in
from tests.helpers import PACK, Folder
from tests.load.vaults import Writer
from tests.publish.campaign import campaign
from tests.strategies import EXAMPLES, junk, seeded

SECRET_WORD = re.compile(rb"(?:hush|later)\d+x", re.IGNORECASE)


@pytest.mark.parametrize("seed", range(EXAMPLES // 15))
def test_a_campaign_that_goes_on(tmp_path, seed):
    game = Campaign(Folder(tmp_path), Random(seed))
    phone = Phone(game.folder)
    secrets = set(game.secrets)
    assert secrets <= secret_in(phone.assert_right())
    for _ in range(2):
        for _ in range(12):
            game.change()
        assert secrets & secret_in(phone.assert_right()) == set(game.secrets)


@pytest.mark.parametrize("seed", range(EXAMPLES // 50))
def test_no_secret_word_or_picture_is_in_the_public_edition(tmp_path, seed):
    folder = Campaign(Folder(tmp_path), Random(seed)).folder
    phone, site = Phone(folder), edition(folder, gm=False)
    assert len(set(SECRET_WORD.findall(json.dumps(phone.data).encode()))) > 100
    assert [name for name, it in site.items() if SECRET_WORD.search(name.encode() + it)] == []
    everything = b" ".join([*map(str.encode, site), *site.values()])
    assert phone.files
    for name, content in phone.files.items():
        assert re.fullmatch(r"published-(\w+)\.webp", name)[1].encode() not in everything
        assert content not in everything


@pytest.mark.parametrize("seed", range(EXAMPLES // 30))
def test_a_vault_with_marks(tmp_path, seed):
    folder = campaign(tmp_path)
    folder.write("content/secrets/pack.yml", f"{PACK}requires: [tuesday]")
    for name, data in Writer(Random(seed), slips=False).vault().items():
        folder.write(name, data)
    Phone(folder).assert_right()


TRAPS = [*"\"\\'#:?%&*\t\0\x1b\x7f\x85\xa0\u2028\ufeff\uffff🐟“”", "e\u0301", "---", "\\n", "null"]


@seeded
@given(st.lists(junk(*TRAPS).map(lambda it: it.replace("\r", "")), min_size=3, max_size=3))
def test_json_reads_back_as_it_was_written(texts):
    first, name, inner = texts
    written = as_json_lines({"text": first, "items": [{f"a{name[:99]}": inner}]})
    [document] = documents(decode(written.encode(), None, "test.yml"))
    (_, text), (_, items) = document.pairs
    assert [text.text, *(it.text for it in items.items[0].pairs[0])] == [
        first,
        f"a{name[:99]}",
        inner,
    ]
    note = {"title": f"a{first}z", "description": inner}
    assert fields_in(note_text(note)) == note
    assert front_matter(note_text(note | {"description": ""})).text("title") == note["title"]
