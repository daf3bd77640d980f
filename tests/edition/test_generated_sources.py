"""Generated vaults and texts: their source builds the same pages, and holds no unshown word."""

import re
from random import Random

import pytest

from qmr_build.compiler import Compiler
from qmr_build.edition.source import public_source
from qmr_build.load.files.project import Project
from tests.edition.carried import SOURCE
from tests.edition.test_source import assert_it_travels
from tests.helpers import PACK, PNG
from tests.load.vaults import HUSH, Writer
from tests.publish.campaign import campaign
from tests.strategies import EXAMPLES

# WORD is something that the page does not show. `Eel King` is a secret note, in common words.
UNSHOWN = [
    *("[[WORD|him]]", "[[WORD/Nobody]]", "![[WORD]]", "![[WORD.png]]", "![[WORD|WORD]]"),
    *("[him](WORD.md)", "[him](<WORD WORD.md> 'WORD')", "![WORD](WORD.png)"),
    *("[[Eel King|him]]", "![[Eel King]]", "[him](Eel%20King.md)", "[[Eel King#WORD|him]]"),
    *("[him][LABEL]\n\n[LABEL]: WORD.md", "Damp[^LABEL].\n\n[^LABEL]: Very."),
    *("![[hush0x.png]]", "![[hush0x.png|A dot|40]]", "[[hush0x.png|a dot]]", "![a](hush0x.png)"),
    *('<img src="hush0x.png" alt="dot">', "<img src='hush0x.png' onload='WORD'>"),
    *("[him](obsidian://open?file=WORD)", "<script>WORD</script>", "<WORD>Damp</WORD>"),
    *('<span data-who="WORD">Damp</span>', "<iframe src='https://example.org/WORD'></iframe>"),
    *("| a | b |\n|-|-|\n| c | d | WORD |", "```text WORD\ncode\n```", "> [!WORD] Look\n> Here."),
]
SHOWN = [
    *("The eel and the king.", "[[Eel]]", "[[creatures/eel|it]]", "[[About]]", "![[About]]"),
    *("[[Nobody]]", "`[[a|b]]`", "`[a](b.md)`", "[here](about.md)", "<kbd>Esc</kbd> &eacute;"),
    *("> [!tip] Look\n> Here.", "| a | [[Eel\\|it]] |\n|:-|-:|\n| c | d |", "## Cellar", "1. One"),
    *("Damp. ^mark", "[a](https://example.org/a_(b) 'Title')", "```ad-warning\nLook.\n```"),
]


@pytest.mark.parametrize("seed", range(EXAMPLES // 30))
def test_a_vault_with_marks(tmp_path, seed):
    folder = campaign(tmp_path / "game")
    folder.write("content/secrets/pack.yml", f"{PACK}requires: [tuesday]")
    for name, data in Writer(Random(seed), slips=False).vault().items():
        folder.write(name, data)
    assert not HUSH.findall((assert_it_travels(folder, tmp_path) / SOURCE).read_text("utf-8"))


@pytest.mark.parametrize("seed", range(EXAMPLES // 50))
def test_notes_that_say_more_than_they_show(tmp_path, seed):
    folder, random = campaign(tmp_path / "game"), Random(seed)
    writer = Writer(random, slips=False)
    folder.write("pages/Eel King.md", "---\nsecret: true\n---\nHe waits.")
    folder.write("pages/hush0x.png", PNG)
    writer.word("taken")
    for number in range(60):
        parts = [*random.sample(UNSHOWN, random.randint(1, 3)), *random.sample(SHOWN, 3)]
        random.shuffle(parts)
        text = "\n\n".join(it.replace("LABEL", writer.word("hush")) for it in parts)
        folder.write(f"pages/Page {number}.md", re.sub("WORD", lambda _: writer.word("hush"), text))
    notes = public_source(Compiler(Project(folder.root)).compile().public)["notes"]
    assert [it for it in notes.values() if HUSH.search(it) or re.search("Eel.{1,3}King", it)] == []
    assert_it_travels(folder, tmp_path)
