"""Tables as Obsidian reads them, such as those of an infobox."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from tests.markup.shown import html_of

ROWS = "<tbody><tr><td><strong>Race</strong></td><td>Elf</td></tr></tbody></table>"


@pytest.mark.parametrize(
    "table",
    [
        ">  |\n> ---|---|\n> **Race** | Elf |",
        ">  |\n>  ---|---|\n> **Race** | Elf",
        ">  |   |\n> ---|---|\n> **Race** | Elf |",
        "> | | |\n> |-|-|\n> | **Race** | Elf |",
        ">  |\n> ---|---|\n**Race** | Elf |",
        ">  |\n---|---|\n**Race** | Elf |",
        ">> |\n>> ---|---|\n>> **Race** | Elf |",
    ],
)
@pytest.mark.parametrize("above", ["", "> ###### Bio\n", "> Words\n"])
def test_an_infobox_with_an_empty_header(above, table):
    html = html_of(f"> [!infobox|right]\n{above}{table}\n\nAfter")
    assert f"<table>{ROWS}" in html
    assert html.endswith("</div><p>After</p>")
    assert not any(raw in html for raw in ("|", "---", "Infobox"))


@pytest.mark.parametrize(
    ("markdown", "html"),
    [
        ("| Bio |\n|-|-|\n| a | b |", '<tr><th colspan="2">Bio</th></tr>'),
        ("a | b | c\n-|-\n1 | 2 | 3", "<tr><td>1</td><td>2</td><td>3</td></tr>"),
        ("a | b | c\n-|-|-\n| 1 |", '<tr><td>1</td><td colspan="2"></td></tr>'),
        ("a | b\n-|-\n1 | 2\nWords", "</table></div><p>Words</p>"),
        ("a | b\n-|-\n1 | 2\n## c | d", '</table></div><h2 id="c-d">'),
        ("a | b\n---", '<h2 id="a-b">a | b</h2>'),
        ("a | b\n- | -", "<li>| -</li>"),
        ("> [!tip|wide]\n> -|-", "<p>Tip</p><p>-|-</p>"),
    ],
)
def test_uneven_tables_and_what_is_none(markdown, html):
    assert html in html_of(markdown)


@given(st.data(), st.integers(1, 4), st.sampled_from(["", "> ", "  "]))
def test_an_even_table_is_read_as_github_reads_it(data, width, indent):
    def row(cells):
        texts = data.draw(st.lists(st.sampled_from(cells), min_size=width, max_size=width))
        return f"{indent}|{'|'.join(texts)}|"

    cells = ["a", " *b* ", "c \\| d", "`e`"]
    rows = [row([*cells, "", " "]) for _ in range(data.draw(st.integers(0, 3)))]
    text = "\n".join([row(cells), row(["-", " :-- ", "--:", ":-:"]), *rows])
    ours = html_of(text).replace('<div class="prose-table" tabindex="0">', "").replace("</div>", "")
    assert ours == MarkdownIt("commonmark").enable("table").render(text).replace("\n", "")


def test_short_rows_under_a_wide_header_make_a_small_page():
    text = "|a" * 500 + "\n" + "|-" * 500 + "\n|b" * 500
    assert len(html_of(text)) < 20 * len(text)
