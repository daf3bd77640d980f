"""A `^mark` names a block: a link reaches it, and an embed shows all of it."""

import re
from urllib.parse import unquote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from qmr_build.markup.contents import contents
from tests.helpers import PNG
from tests.markup.shown import html_of, links, shown, site_of
from tests.publish.campaign import found

TABLE = "| One |\n|-|\n| Two |"
CALLOUT = "> [!note] One\n> Two"
BLOCKS = [
    *("One Two", "## One Two", TABLE, CALLOUT, "> One\n>\n> Two", "```\nOne Two\n```"),
    *("```ad-note\ntitle: One\nTwo\n```", "<div>One Two</div>", "- One\n  - Two", "3. One Two"),
]
MARKED = [
    *(f"{block}\n\n^a1" for block in [*BLOCKS, "- One\n- Two"]),
    *(f"{block}\n^a1" for block in BLOCKS if "  - " not in block),
    *("One Two ^a1", "## One Two ^a1", f"{TABLE} ^a1", f"{TABLE}^a1", f"{CALLOUT} ^a1"),
    *(f"{CALLOUT}\n> ^a1", "> [!note] One ^a1\n>\n> Two", "> [!note]- One Two\n> ^a1"),
    "> [!note] One\n>\n> | Two |\n> |-|\n^a1",
    "- Before\n- One ^a1\n  - Two\n- After",
    "- Before\n- One Two\n^a1\n- After",
    f"- Before\n\n  {TABLE.replace(chr(10), chr(10) + '  ')}\n  ^a1\n- After",
    "> Before\n>\n> One Two ^a1\n>\n> After",
    "```ad-note\nBefore\n\n- One\n- Two\n\n^a1\n\nAfter\n```",
    *("One Two ![[w.png]]^a1", "One ![[w.png]]^a1\nTwo", "One Two ![](w.png)^a1"),
    *("One Two ^first\n\n^a1", "One Two ^A1", "One Two ^a1\n\nAfter ^a1"),
]


def words(html):
    return re.sub("<[^>]*>", " ", html).split()


@pytest.mark.parametrize("marked", MARKED)
def test_a_link_reaches_the_block_and_an_embed_shows_all_of_it(small, marked):
    small.write("pages/w.png", PNG)
    small.write("pages/Mill.md", f"Before\n\n{marked}\n\n## After")
    small.write("pages/a.md", "[[Mill#^a1|go]]\n\n![[Mill#^a1]]")
    assert found(small) == []
    pages = site_of(small).pages
    mill, page = (pages[it].body("/").partition("</header>")[2] for it in ("Mill/", "a/"))
    assert words(page.partition('"qmr-embed">')[2])[:4] == ["One", "Two", "From", "Mill"]
    anchor = f' id="{unquote(links(page)["go"].partition("#")[2])}"'
    assert (mill.count(anchor), page.count(anchor)) == (1, 0)
    assert words(mill.partition(anchor)[2].partition(">")[2])[:2] == ["One", "Two"]
    assert "^" not in "".join(words(mill))


@pytest.mark.parametrize(
    "text",
    [
        *("x^2", "(a+b)^2", "**x**^2", "[[Eel]]^2", "a ^2 b", "a ^2\nb", "a \\^b", "^_^"),
        "![a](b.png) and (c)^2",
        *("`a ^b`", "```\n^b\n```", "    ^b", "## x^2", "| a |\n|-|\n| x^2 |\n| ^2 |"),
    ],
)
def test_any_other_caret_is_text(text):
    assert contents(text, True).marks == {}
    assert "".join(words(html_of(text))).count("^") == text.count("^")


@given(st.lists(st.tuples(st.sampled_from(BLOCKS), st.sampled_from(["\n", "\n\n"])), max_size=5))
def test_marks_change_nothing_but_ids(blocks):
    plain = "\n\n***\n\n".join(block for block, _ in blocks)
    marked = "\n\n***\n\n".join(f"{block}{gap}^m{at}" for at, (block, gap) in enumerate(blocks))
    assert len(contents(marked, True).marks) == len(blocks)
    assert re.sub(r'<div id="\^m\d"></div>| id="\^m\d"', "", html_of(marked)) == html_of(plain)


def test_an_embedded_item_keeps_its_number(small):
    small.write("pages/a.md", "1. One\n2. Two ^b\n\n![[#^b]]")
    assert '<ol start="2">\n<li>Two</li>\n</ol>' in shown(small, "a/")


def test_a_mark_under_the_title_names_the_whole_note(small):
    small.write("pages/Wading.md", "# Wading\n\n^ab12cd\n\nOne\n\nTwo")
    small.write("pages/a.md", "![[Wading#^ab12cd]]")
    assert found(small) == []
    assert 'id="^ab12cd"' in shown(small, "Wading/")
    assert "<p>One</p>\n<p>Two</p>" in shown(small, "a/")


def test_a_link_reaches_a_block_of_an_entry(small):
    small.add("Sump.md", "---\nkind: place\n---\nWet. ^wet")
    small.write("pages/a.md", "[[Sump#^wet]]")
    assert links(shown(small, "a/"))["Sump"] == "/tuesday/places/sump/#%5Ewet"
    assert 'id="^wet"' in shown(small, "tuesday/places/sump/")
