"""Nothing in a note runs, and its writer is told what is dropped."""

import pytest

from qmr_build.markup.sanitise import sanitise
from tests.notes.shown import shown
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
    page = shown(small, "about/").partition("</header>")[2]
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


def test_titles_and_slots_stay_text(small):
    configure(small, "theme: {name: material, features: [navigation.tabs]}")
    before = runnable((small.build() / "index.html").read_text("utf-8"))
    small.write("pages/about.md", "---\ntitle: '@@BODY@@ <script>go()</script>'\n---\n@@MENU@@")
    site = small.build()
    assert runnable((site / "index.html").read_text("utf-8")) == before
    assert "<p>@@MENU@@</p>" in body(site, "about")
    assert (site / "about/index.html").read_text("utf-8").count("@@MENU@@") == 1
