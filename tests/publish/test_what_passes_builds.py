"""Whatever passes the check builds, and nothing that a page says can run."""

import re
import tempfile
from collections import Counter
from functools import cache
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.helpers import tree
from tests.markup.shown import WORKSHOP_LINKS
from tests.publish.campaign import campaign, configure, mentions, runnable
from tests.strategies import EXAMPLES, junk, seeded

SETTINGS = st.lists(
    st.sampled_from(
        [
            *("strict: true", "site_name: 3", "site_url: https://example.org", "nav: [a.md]"),
            *("markdown_extensions: [attr_list, md_in_html]", "plugins: [search]", "extra: []"),
            *("theme: {name: material, features: [navigation.tabs]}", "use_directory_urls: false"),
            *("exclude_docs: '!.*'", "draft_docs: a*", "extra_templates: [a.html]", "a: b: c"),
            "validation: {anchors: warn, absolute_links: warn, omitted_files: warn}",
        ]
    ),
    max_size=2,
)
NAMES = st.builds(
    "{}{}{}".format,
    st.sampled_from(["", "", "a/", "Creatures/", "assets/", "a.png/"]),
    st.sampled_from(["a", "A", "index", "README", "404", "sw.js", "ü #%", ".a", "@@BODY@@"]),
    st.sampled_from([".md", ".md", ".md", ".md", ".html", ".svg", ".png", ""]),
)
FRONT = st.sampled_from(
    [
        *("", "", "secret: true", "draft: On", "title: 1984", "title: [a]", "title: a: b"),
        *("title: <script>go()</script>", "template: gone.html", "hide: 3", 'title: "\\ud800"'),
    ]
).map(lambda line: line and f"---\n{line}\n---\n")
TEXT = junk(
    *("<script>go()</script>", "<svg>", "<math>", "<img src=x onerror=go()>", "<!--", "-->", "<!["),
    *("[a](javascript:go())", "[a](a.md#b)", "[a](/a)", "*a*{ onclick=go() }", "# ", "`", "</p>"),
    *("<div markdown data-feature=pin>", "</article>", "@@MENU@@", "<noscript>", '"', "<a title="),
)
PAGES = st.dictionaries(
    NAMES, st.tuples(FRONT, TEXT, st.sampled_from(["utf-8", "utf-16"])), max_size=4
)


@cache
def plain_site():
    with tempfile.TemporaryDirectory() as root:
        return tree(campaign(Path(root)).build())


@settings(seeded, max_examples=EXAMPLES // 5)
@given(SETTINGS, PAGES)
def test_what_passes_builds_and_nothing_runs(lines, pages):
    with tempfile.TemporaryDirectory() as root:
        folder = campaign(Path(root))
        configure(folder, "\n".join(lines))
        hidden = []
        for number, (name, (front, text, encoding)) in enumerate(pages.items()):
            if not any(other.startswith(f"{name}/") for other in pages):
                data = f"{front}zzyzx{number} {text}".encode(encoding)
                folder.write(f"pages/{name}", data)
                is_hidden = any(it in front for it in ("secret", "draft", "title: a: b"))
                hidden += [f"zzyzx{number}"] if name.endswith(".md") and is_hidden else []
        errors = {it["code"] for it in folder.faults() if it["severity"] == "error"}
        built = folder.qmr("build")
        assert built.exit_code == bool(errors - {"unportable-name"}), built.output
        if built.exit_code:
            return
        site = folder.root / "build" / "site"
        assert not any(mentions(site, word) for word in hidden)
        for name, data in tree(site).items():
            if name.endswith(".html"):
                # The shell has scripts of its own, and so may a page of ours that this one joins.
                ours = plain_site().get(name, plain_site()["about/index.html"])
                assert _hooks(data) <= _hooks(ours), name
            elif b"zzyzx" in data:
                assert name.endswith((".png", ".json"))


def _hooks(page):
    """Material's own links and marks vary with the settings, as does a link's preview.

    Icons and the marks that a booklet reads, which run nothing, vary with the notes.
    """
    varying = ("link", "data-md-", "data-icon", "data-backlinks", "data-joined-note")
    html = re.sub(rf'(?s){WORKSHOP_LINKS}.*?</p>|<meta property="og:[^>]*>', "", page.decode())
    return Counter(word for word in runnable(html) if not word.startswith(varying))
