"""The Admonition plugin's fences are callouts, in every way that a quotation can be one."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from qmr_build.markup.contents import contents
from qmr_build.markup.parser import parse
from qmr_build.model import Prose
from qmr_build.render import prose
from tests.helpers import PNG, own_pictures
from tests.markup.shown import html_of, links, shown
from tests.publish.campaign import body, found, mentions


def quoted(text):
    return "\n".join(f"> {line}" for line in text.split("\n"))


@pytest.mark.parametrize(
    ("fence", "callout"),
    [
        ("```ad-note\nWet.\n```", "> [!note]\n> Wet."),
        ("~~~ ad-Tip\ntitle: *Go*\nicon: dice\nmetadata: a\nWet.\n~~~", "> [!tip] *Go*\n> Wet."),
        ("```ad-faq\ncollapse: open\ntitle: Why\n\nSo.\n```", "> [!faq]+ Why\n> So."),
        ("```ad-faq\ncollapse: closed\nSo.\n```", "> [!faq]-\n> So."),
        ("```ad-faq\ncollapse:\ntitle:\nSo.\n```", "> [!faq]-\n> So."),
        ("```ad-faq\ncollapse: none\ncolor: red;x:y\nSo.\n```", "> [!faq]\n> So."),
        ("```ad-note\ntitle: [[A|b]]\ntitle: C\n```", "> [!note] [[A|b]]\n> title: C"),
        ("```ad-secret\nHim.\n```", "> [!secret]\n> Him."),
        ("```ad-note\n```", "> [!note]"),
        ("Text\n```ad-note\nNever closed", "Text\n> [!note]\n> Never closed"),
        ("````ad-note\n```ad-tip\nA\n```\nB\n````", "> [!note]\n> > [!tip]\n> > A\n>\n> B"),
        ("```ad-note\n~~~js\n[[A]]\n~~~\n```", "> [!note]\n> ```js\n> [[A]]\n> ```"),
        ("```ad-note\n> [!tip]\n> A\n```", "> [!note]\n> > [!tip]\n> > A"),
        ("> ```ad-tip\n> title: T\n> A\n> ```", "> > [!tip] T\n> > A"),
        ("- a\n\t```ad-tip\n\ttitle: T\n\tA\n\t```\n- b", "- a\n  > [!tip] T\n  > A\n- b"),
        ("```ad-note\nA[^1]\n```\n\n[^1]: B", "> [!note]\n> A[^1]\n\n[^1]: B"),
    ],
)
def test_it_is_shown_as_the_same_callout(fence, callout):
    assert "prose-callout" in html_of(fence)
    assert html_of(fence) == html_of(callout)


BLOCKS = ["A [[Link|label]] #tag", "## Rooms", "- [ ] a\n- b ^item", "a | b\n-|-\n1 | 2", "***"]
BLOCKS += ["![[map.png]]", "~~~\n[[Code]]\n~~~", "> [!spoiler]\n> Hush", "<b>x</b>", "1. a\n\n2. b"]


@given(st.lists(st.lists(st.sampled_from(BLOCKS), max_size=3), min_size=1, max_size=4))
def test_whatever_it_holds_counts_as_in_a_callout(levels):
    fence = callout = ""
    for depth, blocks in enumerate(levels):
        ticks = "`" * (3 + depth)
        fence = "\n\n".join([f"{ticks}ad-note\ntitle: T", *blocks, fence, ticks])
        callout = quoted("\n\n".join(["[!note] T", *blocks, callout]))
    assert contents(fence, True) == contents(callout, True)
    assert html_of(fence) == html_of(callout)


def test_its_own_colour_and_a_blank_title():
    assert html_of("```ad-note\ntitle:\ncolor: 200, 0,9\nA\n```") == (
        '<div class="prose-callout prose-callout--blue prose-callout--untitled"'
        ' style="border-left-color: rgb(200, 0,9)"><p>A</p></div>'
    )
    assert contents("```ad-note\ncolor: #ff0000\n```", True).tags == []


@pytest.mark.parametrize("code", ["````md\n```ad-note\nA\n```\n````", "```add\nA\n```"])
def test_other_fences_stay_code(code):
    assert html_of(code).startswith("<pre>")


def test_deep_nesting_ends_as_code_and_loses_no_words():
    text = "```ad-note\n" * 5000 + "Last"
    assert len(parse(text, True)) < 100
    assert "Last</code>" in html_of(text)


def test_a_spoiler_is_kept_out_of_the_plain_words():
    text = Prose("Open\n```ad-spoiler\nHush\n```", "")
    assert prose.plain(text, with_spoilers=False) == "Open"
    assert prose.spoilers(text) == "Spoiler Hush"


def test_its_links_files_and_words_are_published(small):
    small.write("pages/map.png", PNG)
    small.write("pages/fares.txt", "2p")
    small.write("pages/a.md", "```ad-note\n## Quay\n[[Eel]] ![[map.png]] [[fares.txt]] Xebec\n```")
    small.write("pages/b.md", "![[a#Quay]]")
    assert found(small) == []
    site = small.build()
    assert len(own_pictures(site)) == 1
    assert (site / "fares.txt").is_file()
    assert "A" in links(body(site, "tuesday/creatures/eel"))
    assert "Xebec" in body(site, "b")
    assert any(name.endswith("-text.json") for name in mentions(site, "Xebec"))


def test_a_descriptions_links_are_checked_in_it(small):
    text = "```ad-note\\n[[Eel]] [[Pike]] `[[Code]]`\\n```"
    small.add("sump.yml", f'{{kind: place, name: Sump, description: "{text}"}}')
    assert small.verdicts() == ["warning broken-link"]
    small.add("pike.yml", "{kind: creature, name: Pike}")
    assert "Sump" in links(shown(small, "tuesday/creatures/eel/"))


def test_html_that_is_dropped_from_it_is_reported_on_its_line(small):
    small.write("pages/a.md", "A\n````ad-note\ntitle: T\n```\n<form>\n```\n<form>\n````")
    assert found(small) == ["warning unsafe-content pages/a.md:7"]
