"""Nothing in a note runs, and its writer is told what is dropped."""

import re

import pytest

from qmr_build.markup.sanitise import sanitise
from tests.markup.shown import WORKSHOP_LINKS, html_of, shown, text_of
from tests.publish.campaign import body, configure, found, runnable

DROPPED = [
    "<script>go()</script>",
    "<img src=a onerror=go()>",
    '<a href=" JaVa&#9;script:go()">Go</a>',
    '<a href="data:text/html,go()">Go</a>',
    '<iframe srcdoc="go()"></iframe>',
    "<form action=x><button>Go</button></form>",
    '<meta http-equiv="refresh" content="0; url=x">',
    '<base href="x">',
    "<style>p {}</style>",
    '<svg><a xlink:href="javascript:go()"><circle r="9"/></a></svg>',
    '<svg><set attributeName="href" to="javascript:go()"/></svg>',
    '<p data-feature="secrets/import">Go</p>',
    '<p class="qmr-search">Go</p>',
]


@pytest.mark.parametrize("markup", DROPPED)
def test_it_is_dropped_with_a_warning_on_its_line(small, markup):
    small.write("pages/about.md", f"---\ntitle: A\n---\nAs code: `{markup}`\n\n{markup}\n")
    assert found(small) == ["warning unsafe-content pages/about.md:6"]
    page = shown(small, "about/").partition("</header>")[2].partition(WORKSHOP_LINKS)[0]
    assert runnable(page) == []
    assert not any(word in page.partition("</code>")[2] for word in ("go()", "qmr-"))


@pytest.mark.parametrize(
    "html",
    [
        '<p align="center" style="color: red"><a href="../a/#b" target="_blank">a</a></p>',
        '<figure><img src="data:image/png;base64,AA" alt="" width="9"></figure>',
        '<table><tbody><tr><td colspan="2">a</td></tr></tbody></table>',
        '<audio controls="" src="a.mp3"></audio><a href="mailto:a@example.org">a</a>',
    ],
)
def test_harmless_html_is_kept(html):
    assert sanitise(html) == html


@pytest.mark.parametrize(
    "bar",
    [
        '<progress value="3" max="8">3 of 8</progress>',
        '<meter value="3" min="1" max="8" low="2" high="6" optimum="8"></meter>',
    ],
)
def test_a_bar_is_kept(small, bar):
    assert text_of(small, f"Doom {bar}") == f"<p>Doom {bar}</p>"
    assert found(small) == []


@pytest.mark.parametrize("bar", ["<progress value=3 />", '<METER title="a > b" value=3>'])
def test_a_bar_that_is_left_open_hides_nothing(bar):
    assert html_of(f"{bar}\n\nAfter").endswith(("</progress><p>After</p>", "</meter><p>After</p>"))


@pytest.mark.parametrize(
    "address", ["obsidian://open?vault=A", "file:///C:/a.png", "JaVa&#115;cript:go()", "data:,a"]
)
@pytest.mark.parametrize(
    "link", ["[my *vault*]({})", "![my vault|30]({})", "[my vault][1]\n\n[1]: {}"]
)
def test_a_link_with_a_refused_scheme_shows_only_its_words(link, address):
    assert re.sub("</?(span|em)>", "", html_of(link.format(address))) == "<p>my vault</p>"


def test_titles_and_slots_stay_text(small):
    configure(small, "theme: {name: material, features: [navigation.tabs]}")
    before = runnable((small.build() / "index.html").read_text("utf-8"))
    small.write("pages/about.md", "---\ntitle: '@@BODY@@ <script>go()</script>'\n---\n@@MENU@@")
    site = small.build()
    assert runnable((site / "index.html").read_text("utf-8")) == before
    assert "<p>@@MENU@@</p>" in body(site, "about")
    # It is in the text, and in the preview of a link to the page.
    assert (site / "about/index.html").read_text("utf-8").count("@@MENU@@") == 2
