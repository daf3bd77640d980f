"""Secret notes, drafts and comments reach no public output."""

import pytest

from tests.helpers import PACK
from tests.markup.shown import shown
from tests.publish.campaign import MKDOCS, body, configure, found, mentions


@pytest.fixture
def hiding(small):
    small.write("pages/zzyzx-king.md", "---\nsecret: true\n---\n# The zzyzx king")
    small.write("pages/zzyzx-plan.md", "---\nDraft: yes\n---\n# The zzyzx plan")
    return small


def test_the_public_site_has_no_trace_of_them(hiding):
    assert found(hiding) == []
    assert mentions(hiding.build("--site-url", "https://example.org/"), "zzyzx") == []
    assert hiding.run(*MKDOCS, "--strict", "-d", "other").returncode == 0
    assert mentions(hiding.root / "other", "zzyzx") == []


def test_other_plugins_never_see_them(hiding):
    configure(hiding, "plugins: [search, qmr]")
    assert mentions(hiding.build(), "zzyzx") == []


def test_the_gm_has_secret_pages_but_no_drafts(hiding):
    site = hiding.build("--gm")
    assert "The zzyzx king" in body(site, "zzyzx-king")
    assert mentions(site, "zzyzx-plan") == []
    assert mentions(hiding.build(), "zzyzx") == []


def test_a_secret_page_is_not_published_under_another_ending(hiding):
    (hiding.root / "pages/king.csv").symlink_to("zzyzx-king.md")
    hiding.write("pages/king.md.txt", "---\nsecret: true\n---\nzzyzx")
    assert mentions(hiding.build(), "zzyzx") == []


def test_a_public_link_to_a_secret_page_is_broken(hiding):
    hiding.write("pages/about.md", "[King](zzyzx-king.md)")
    assert found(hiding) == ["warning broken-link pages/about.md:1"]


@pytest.mark.parametrize(
    ("data", "fault"),
    [
        (b"---\nsecret: true\n---\n[a](zzyzx.md)", "warning broken-link pages/a.md:4"),
        (b"---\nsecret: true\n---\n<zzyzx>", "warning unsafe-content pages/a.md:4"),
        (b"---\nsecret: true\n---\nzzyzx \xfc", "error unreadable-file pages/a.md:4"),
        (b"---\ntitle: zzyzx: a\n---\nzzyzx", "warning invalid-page pages/a.md:2"),
        (b"A\n\n[[Gone]] %% zzyzx %%", "warning broken-link pages/a.md:3"),
        (b"A\n\n> [!gm]\n> ![[zzyzx.png]]", "warning invalid-picture pages/a.md:4"),
        (b"---\ngm_notes: '[[zzyzx]]'\n---\nA", "warning broken-link pages/a.md:2"),
    ],
)
def test_a_fault_in_what_is_hidden_is_placed_but_not_quoted(small, data, fault):
    small.write("pages/a.md", data)
    assert found(small) == [fault]
    for form in ("github", "sarif"):
        assert "zzyzx" not in small.qmr("check", "--format", form).output
    assert "zzyzx" not in small.qmr("build").output
    assert mentions(small.root / "build", "zzyzx") == []


@pytest.mark.parametrize("setting", ["exclude_docs: Plots/", "draft_docs: '*.md'"])
def test_what_mkdocs_is_told_to_leave_out_stays_out(small, setting):
    small.write("base.yml", setting)
    configure(small, "INHERIT: base.yml")
    small.write("pages/Plots/king.md", "zzyzx")
    assert mentions(small.build(), "zzyzx") == []


def test_a_note_that_only_a_hook_leaves_out_stops_the_build(small):
    hook = "def on_config(config):\n    config.exclude_docs = GitIgnoreSpec.from_lines(['*.md'])"
    small.write("hook.py", f"from pathspec import GitIgnoreSpec\n{hook}")
    configure(small, "hooks: [hook.py]")
    assert "MkDocs is set to leave this note out" in small.qmr("build").stderr


def test_a_note_cannot_include_a_file(small):
    small.write("content/tuesday/plan.txt", "zzyzx")
    configure(small, "markdown_extensions: [pymdownx.snippets]")
    small.write("pages/about.md", '--8<-- "content/tuesday/plan.txt"')
    assert found(small) == ["warning invalid-setting mkdocs.yml:2"]
    assert mentions(small.build(), "zzyzx") == []


def test_a_secret_pack_has_secret_notes(small):
    small.write("content/secrets/pack.yml", f"{PACK}secret: true\nrequires: [tuesday]")
    small.write("content/secrets/Plots/Zzyzx.md", "The zzyzx [[Eel]]. ![[about]]")
    assert found(small) == []
    assert "Zzyzx" in shown(small, "tuesday/creatures/eel/", gm=True)
    assert "The zzyzx" in shown(small, "secrets/notes/Plots/Zzyzx/", gm=True)
    assert mentions(small.build(), "zzyzx") == []


def test_a_public_entry_may_not_link_to_a_secret_note(hiding):
    hiding.add("a.yml", "{kind: place, name: Sump, description: '[[zzyzx-king]]'}")
    assert hiding.verdicts() == ["error secret-leak"]


@pytest.mark.parametrize(
    "text",
    [
        *(f"{start} zzyzx\n\nAfter" for start in ("> [!secert]", "> [secret]", "[!GM]")),
        "```ad-secret\nOne\n\nzzyzx\n```\nAfter",
        "- After\n\t> [!secret]\n\t> zzyzx",
        "> [!secret] Here[^1]\n\nAfter\n\n[^1]: zzyzx",
        "---\ngm_notes: zzyzx\n---\nAfter",
    ],
)
def test_other_ways_to_write_a_part_for_the_gm(small, text):
    small.write("pages/a.md", text)
    assert "After" in shown(small, "a/")
    assert "zzyzx" not in small.qmr("show", "a", "--format", "json").output
    assert "zzyzx" in shown(small, "a/", gm=True)


@pytest.mark.parametrize("own", ["index", "Zzyzx"])
def test_a_folders_secret_note_hides_the_folder(small, own):
    small.write(f"pages/Zzyzx/{own}.md", "---\nsecret: He did it\n---\n")
    small.write("pages/Zzyzx/Deep/Twist.md", "Xyzzy")
    assert mentions(small.build(), "Xyzzy") == mentions(small.root / "build", "Zzyzx") == []
    assert "He did it" in small.qmr("show", f"Zzyzx/{own}", "--gm").output


@pytest.mark.parametrize(
    ("pattern", "faults"),
    [
        ("plots/", []),
        ("Plods/", ["warning invalid-setting mkdocs.yml:2"]),
        ("Templates/, Plots/", ["error invalid-setting mkdocs.yml:2"]),
    ],
)
def test_a_pattern_that_hides_nothing_is_reported(small, pattern, faults):
    configure(small, f"exclude_docs: {pattern}")
    small.write("pages/Plots/king.md", "zzyzx")
    assert found(small) == faults
    assert ("zzyzx" in small.qmr("show", "king").output) == (pattern == "Plods/")


def test_among_secret_notes_any_other_kind_is_a_property(small):
    small.write("content/secrets/pack.yml", f"{PACK}secret: true\nrequires: []")
    small.write("content/secrets/Odo.md", "---\nkind: human\n---\n")
    small.write("content/secrets/Piet.md", "---\nkind: persen\n---\n")
    assert found(small) == ["error unknown-kind content/secrets/Piet.md:2"]
