"""Text for a chat: what it says, that it fits, and that Markdown leaves it as it is."""

import html
import random
import re

from markdown_it import MarkdownIt

from qmr_build.systems.qmr.holdings.stats import stats
from qmr_build.systems.qmr.kinds.being import Being
from qmr_build.systems.qmr.play.figures import figures
from qmr_build.systems.qmr.play.stat_block import stat_block
from tests.scripts import node

CHAT = {"platform/chat-text.js": "chatText"}
PLAIN = ("Attack", "Defence", "Defend")
LINK = "https://example.org/core/creatures/goblin/"


def test_every_shipped_stat_block_is_whole_and_needs_no_escapes(library):
    beings = [it for it in library.entries if isinstance(it, Being)]
    texts = node.run(
        CHAT
        | {
            "games/qmr/rules/fight/fighter.js": "FRESH",
            "games/qmr/rules/chat-lines.js": "statBlockLines",
        },
        """([block, summary]) => {
          const strengths = block.strengths.map((it) => ({ ...it, lost: "" }));
          const fighter = { ...FRESH, ...block, id: "self", strengths };
          return chatText(statBlockLines(figures, fighter, summary), link);
        }""",
        [(stat_block(library, it), it.summary.unlinked if it.summary else "") for it in beings],
        figures=figures(library),
        link=LINK,
    )
    assert len(texts) > 50
    for being, text in zip(beings, texts, strict=True):
        own = stats(library, being)
        # A priest's fatigue check is copied as it is rolled, with their Favour added.
        rolled = [it for it in own.usual_moves if it.move.use != "fatigue"]
        moves = [f"{'' if it.move.name in PLAIN else it.move.name} {it.dice}" for it in rolled]
        moves += [it.move.note.unlinked.strip(".\n") for it in own.usual_moves if it.move.note]
        assert not re.search(r"Attack: Attack \d|Defence: Defend \d", text)
        labels = [it.label.removesuffix(" (pick one)") for it in own]
        wanted = [f"{being.name} · {own.hit_points} hit point", *moves, *labels]
        assert not re.search(r"(?i)\b(pick one|tap|click)\b", text), text
        assert [it for it in wanted if it not in text] == [], text
        assert text.endswith(f"\n{LINK}") and "\\" not in text and len(text) < 1500


def test_notes_give_way_to_the_figures_in_a_long_stat_block(library):
    [dragon] = library.meant("Dragon")
    short, long = node.run(
        {
            "games/qmr/rules/fight/fighter.js": "FRESH",
            "games/qmr/rules/chat-lines.js": "statBlockLines",
        },
        """(summary) => {
          const strengths = block.strengths.map((it) => ({ ...it, lost: "" }));
          return statBlockLines(figures, { ...FRESH, ...block, strengths }, summary).join();
        }""",
        ["", "eel " * 350],
        figures=figures(library),
        block=stat_block(library, dragon),
    )
    assert "(Then check for fatigue)" in short
    assert "Then check" not in long and "Breath 2d6" in long


def test_markdown_draws_any_text_as_it_was_written():
    pieces = [*"*_~`\\<>[]()#-+|", "**", "1.", "<b>", "[a](b)", "eel", "eel", " ", " ", " "]
    chance = random.Random(1)
    cases = [
        [" ".join("".join(chance.choices(pieces, k=6)).split()) + "x" for _ in range(3)]
        for _ in range(2000)
    ]
    texts = node.run(CHAT, "(lines) => chatText(lines)", cases)
    markdown = MarkdownIt().enable("strikethrough")
    for lines, text in zip(cases, texts, strict=True):
        assert markdown.render(text) == f"<p>{html.escape(chr(10).join(lines))}</p>\n", text


def test_nobody_is_mentioned_and_a_long_text_keeps_its_link():
    cases = [["@everyone <@12>"], ["eel " * 900], ["🐟" * 1500]]
    mentions, *long = node.run(CHAT, "(lines) => chatText(lines, link)", cases, link=LINK)
    assert "@e" not in mentions and "@1" not in mentions
    for text in long:
        assert 1900 < len(text.encode("utf-16-le")) // 2 <= 2000
        assert text.endswith(f"…\n{LINK}")
