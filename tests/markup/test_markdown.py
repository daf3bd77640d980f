"""What Obsidian adds to Markdown, and what a note is called."""

import pytest

from tests.markup.shown import shown, site_of, text_of
from tests.publish.campaign import found

LONG = "This line was only broken because the editor's window came to an end"


@pytest.mark.parametrize(
    ("markdown", "html"),
    [
        ("a %%b%% c", "<p>a  c</p>"),
        ("- a\n%% b\n\nc %%\n- d", "<ul>\n<li>a</li>\n<li>d</li>\n</ul>"),
        ("`%%a%%` <!-- b -->", "<p><code>%%a%%</code></p>"),
        ("a ` b\n%% c ` d %%", "<p>a ` b</p>"),
        ("==a *b*== 1 == 2", '<p><mark class="prose-mark">a <em>b</em></mark> 1 == 2</p>'),
        ("One\nTwo", "<p>One<br>\nTwo</p>"),
        (f"{LONG}\nhere.", f"<p>{LONG}\nhere.</p>"),
        (f"{LONG}\n**Age:** 9", f"<p>{LONG}<br>\n<strong>Age:</strong> 9</p>"),
        (f"{LONG}\nOdo hides.", f"<p>{LONG}<br>\nOdo hides.</p>"),
        ("It`s odd %%b%% it`s", "<p>It<code>s odd  it</code>s</p>"),
        ("```mermaid\n%% a\nb\n```\n%%c%%", '<pre><code class="language-mermaid">b\n</code></pre>'),
        ("- [x] Done", '<ul>\n<li class="prose-task">☑ Done</li>\n</ul>'),
        ("> [!NOTE]", '<div class="prose-callout prose-callout--blue">\n<p>Note</p>\n</div>'),
        (
            "> [!faq]+ *Why?*\n> So.",
            '<details class="prose-callout prose-callout--violet" open="">\n'
            "<summary><em>Why?</em></summary>\n<p>So.</p>\n</details>",
        ),
        ("![a](https://example.org/watch)", '<p><a href="https://example.org/watch">a</a></p>'),
    ],
)
def test_it_reads_as_in_obsidian(small, markdown, html):
    assert text_of(small, markdown) == html


@pytest.mark.parametrize(
    ("name", "text", "title", "keeps_heading"),
    [
        ("old-mill.md", "Rain", "Old mill", False),
        ("diary.md", "# Our *diary*\nRain", "Our diary", False),
        ("Old Mill.md", "# Overview\nRain", "Old Mill", True),
        ("Old Mill.md", "# The old mill\nRain", "Old Mill", False),
        ("Fen/index.md", "Rain", "Fen", False),
        ("a.md", "---\ntitle: B %%c%%\n---\n# Rain", "B", True),
        ("a.md", "Title: B\nAuthor: C\n\nRain", "B", False),
    ],
)
def test_a_notes_title(small, name, text, title, keeps_heading):
    (small.root / "pages/about.md").unlink()
    small.write(f"pages/{name}", text)
    [note] = site_of(small).library.notes
    assert note.name == title
    assert note.description.text.startswith("#") == keeps_heading
    assert note.description.text.endswith("Rain")


def test_a_markdown_file_in_a_pack_is_an_entry_if_it_has_a_kind(small):
    small.add(
        "Marsh Hound.md",
        "---\nkind: creature\nstrengths: [Good Biting]\ncssclasses: [wide]\n---\n"
        "It eats [[Eel]]s. %%Zzyzx%%\n\n> [!gm]\n> It is Zzyzx's.\n",
    )
    small.add("notes.md", b"Zzyzx, in another encoding: \xfc")
    small.add("pike.md", "---\nkind: creature\ndraft: true\n---\nZzyzx")
    assert found(small) == []
    assert small.show("Marsh Hound")["description"] == "It eats [[Eel]]s."
    assert "Zzyzx" not in small.qmr("export").output
    assert "It is Zzyzx" in shown(small, "tuesday/creatures/marsh-hound/", gm=True)


def test_its_faults_are_on_their_own_lines(small):
    small.add("hound.md", "---\nkind: creature\nstrenghts: [Good Biting]\n---\n\nA.\n[[Pike]]")
    assert found(small) == [
        "error unknown-key content/tuesday/hound.md:3",
        "warning broken-link content/tuesday/hound.md:7",
    ]


def test_a_description_has_comments_and_secret_callouts(small):
    small.add("a.yml", "{kind: place, name: Sump, description: 'Wet. %%Zzyzx [[Nobody]]%%'}")
    assert small.show("Sump", "--gm")["description"].strip() == "Wet."
    small.add("a.yml", "{kind: place, name: Sump, description: '> [!secret] Zzyzx'}")
    assert small.show("Sump", "--gm")["gm_notes"] == "> [!secret] Zzyzx"
    assert "Zzyzx" not in small.qmr("export").output


@pytest.mark.parametrize(
    "text",
    [
        "a " * 250_001,
        "[" * 10_001,
        "[a]: https://example.org/" + "a" * 9000 + "\n\n" + "[a] " * 9000,
    ],
    ids=len,
)
def test_a_note_that_is_too_large(small, text):
    small.write("pages/a.md", text)
    assert small.verdicts() == ["error too-large"]
