"""What mkdocs.yml can get wrong is found by the check, which runs none of the project's code."""

import os
import sys

import pytest
from PIL import Image

from qmr_build.publish.checks import dry_run
from tests.helpers import QMR
from tests.publish.campaign import CONFIG, MKDOCS, body, configure, found

MATERIAL = "theme:\n  name: material\n  "
ERRORS = [
    ("site_name: Eels: a story", "yaml-syntax", 2, "needs quotes"),
    ("extra:\n\tbranch: main", "yaml-syntax", 3, "tab"),
    ("extra:\n    a: 1\n  b: 2", "yaml-syntax", 4, "does not line up"),
    ("site_name: 1984", "invalid-setting", 2, "expected text but this is a number"),
    ("site_name: 2026-02-31", "invalid-setting", 2, "cannot be used"),
    ("site_name: !Eels x", "invalid-setting", 2, "!Eels"),
    ("strict: perhaps", "invalid-setting", 2, "true or false"),
    ("site_url: example.org", "invalid-setting", 2, "URL"),
    ("extra: 3", "invalid-setting", 2, "`extra`"),
    ("extra_css: [3]", "invalid-setting", 2, "path of a file"),
    ("extra_javascript: ['//[']", "invalid-setting", 2, "extra_javascript"),
    ("config_file_path: x", "invalid-setting", 2, "no setting called"),
    ("INHERIT: gone.yml", "invalid-setting", 2, "names no file"),
    ("INHERIT: mkdocs.yml", "invalid-setting", 2, "inherit from each other"),
    ("hooks:\n  - gone.py", "invalid-setting", 3, "isn't an existing file"),
    ("hooks:\n  - content/tuesday/eel.yml", "invalid-setting", 3, "eel.yml"),
    ("theme: materail", "invalid-setting", 2, "materail"),
    ("theme: readthedocs", "invalid-setting", 2, "made with Material"),
    (MATERIAL + "custom_dir: gone", "invalid-setting", 4, "does not exist"),
    (MATERIAL + "custom_dir: 3", "invalid-setting", 2, "wrong sort"),
    (MATERIAL + "custom_dir: ..", "invalid-setting", 4, "outside the repository"),
    (MATERIAL + "language: elvish", "invalid-setting", 4, "cannot use `language`"),
    (MATERIAL + "features: 3", "invalid-setting", 4, "cannot use `features`"),
    ('site_name: "\\ud800"', "invalid-setting", 2, "cannot be used"),
    ("plugins: [qmr, qmr]", "invalid-setting", 2, "listed twice"),
    ("plugins: 3", "invalid-setting", 2, "list"),
    ("plugins:\n  - qmr\n  - serach", "invalid-setting", 4, "no plugin called `serach`"),
    ("plugins:\n  - qmr: {enabled: false}", "invalid-setting", 3, "cannot be turned off"),
    ("extra:\n  a: !!python/name:gone.away", "invalid-setting", 3, "no module called `gone`"),
    ("extra: &a [*a]", "too-large", 1, "nested too deeply"),
    ("strict: true\nsite_nmae: T", "invalid-setting", 3, "no setting called `site_nmae`"),
]


@pytest.mark.parametrize(("settings", "code", "line", "words"), ERRORS)
def test_a_fault_stops_the_check_and_the_build_alike(small, settings, code, line, words):
    configure(small, settings)
    assert found(small) == [f"error {code} mkdocs.yml:{line}"]
    checked, built = small.qmr("check"), small.qmr("build")
    assert words in checked.stdout
    assert "= hint: " in checked.stdout
    assert built.exit_code == 1
    assert (
        built.stderr == checked.stdout.rpartition("Checked")[0] + "Stopped: 1 error, 0 warnings\n"
    )


@pytest.mark.parametrize("text", ["- a list", "docs_dir: gone", "docs_dir: .", "docs_dir: .."])
def test_the_file_holds_settings_and_names_a_folder_of_its_own(small, text):
    small.write("mkdocs.yml", text)
    assert found(small) == ["error invalid-setting mkdocs.yml:1"]


def test_every_faulty_setting_is_reported_in_its_own_file(small):
    small.write("base.yml", "\n# Shared\nstrict: 3")
    configure(small, "INHERIT: base.yml\nsite_name: []")
    assert found(small) == [
        "error invalid-setting base.yml:2",
        "error invalid-setting mkdocs.yml:3",
    ]


def test_an_inherited_setting_keeps_the_parts_that_are_not_given_again(small):
    small.write("base.yml", "theme: {name: material, custom_dir: look}")
    configure(small, "INHERIT: base.yml\ntheme: {language: en}")
    Image.new("RGB", (8, 8)).save(small.write("look/fen.png", b""))
    small.write("pages/about.md", "![The fen](fen.png)")
    assert found(small) == []
    assert "<img" in body(small.build(), "about")


@pytest.mark.parametrize(
    ("settings", "code"),
    [
        ("site_nmae: T", "invalid-setting"),
        ("docs_dir: pages", "duplicate-key"),
        ("markdown_extensions:\n  - toc\n  - tabels", "invalid-setting"),
        ("markdown_extensions:\n  - toc: {permalnk: 1}", "invalid-setting"),
        ("markdown_extensions:\n  - toc: {slugify: !!python/name:gone.away }", "invalid-setting"),
    ],
)
def test_a_setting_that_is_lost_is_a_warning(small, settings, code):
    configure(small, settings)
    assert found(small) == [f"warning {code} mkdocs.yml:2"]
    small.build()


def test_pages_that_no_setting_names_are_a_warning(small):
    (small.root / "mkdocs.yml").unlink()
    assert found(small) == ["warning misplaced-file pages/about.md:1"]


def test_mkdocs_reports_the_same_faults(small):
    small.write("mkdocs.yml", CONFIG + "strict: true")
    small.write("pages/sw.js.md", "")
    failed = small.run(*MKDOCS)
    assert failed.returncode == 1
    assert small.qmr("check").stdout.rpartition("Checked")[0] in failed.stderr
    assert found(small) == ["error address-taken pages/sw.js.md:1"]


@pytest.mark.parametrize(
    "settings",
    [
        "hooks: [mark.py]",
        "extra:\n  a: !!python/object/apply:os.mkdir [ran]",
        "extra:\n  a: !!python/name:mark.anything",
        "extra:\n  a: !!python/module:marks.inner",
        "markdown_extensions: [mark, marks.inner]",
        "<<: {markdown_extensions: [mark]}",
        "markdown_extensions:\n  - os:mkdir: {path: ran}",
        "markdown_extensions:\n  - toc: {slugify: !!python/name:os.symlink , separator: ran}",
        "markdown_extensions:\n  - codehilite: {full: true, cssfile: ran}",
        MATERIAL + "custom_dir: own\n  language: en",
    ],
)
def test_the_check_runs_none_of_the_projects_code(small, settings, monkeypatch):
    for name in ("mark.py", "marks/__init__.py", "marks/inner.py"):
        small.write(name, "open('ran', 'w').close()")
    small.write("own/main.html", "{{ cycler.__init__.__globals__.os.mkdir('ran') }}")
    small.write("pages/about.md", "# About\n\n```python\n1\n```")
    configure(small, settings)
    monkeypatch.syspath_prepend(small.root)
    assert not any(fault.startswith("error") for fault in found(small))
    assert "ran" not in [path.name for path in small.root.iterdir()]


def test_the_usual_settings_of_material_build(small, monkeypatch):
    monkeypatch.setenv("OUR_NAME", "Eels")
    small.write("pages/extra.css", "p { color: red }")
    small.write("hook.py", "def on_config(config):\n    config.copyright = 'Hooked.'")
    configure(
        small,
        """site_name: !ENV OUR_NAME
strict: true
hooks: [hook.py]
extra_css: [extra.css]
plugins: [search]
theme: {name: material, palette: {primary: red}, features: [navigation.tabs]}
markdown_extensions:
  - admonition
  - attr_list
  - footnotes
  - pymdownx.details
  - pymdownx.keys
  - pymdownx.mark
  - pymdownx.snippets: {base_path: !relative $config_dir}
  - pymdownx.tabbed: {alternate_style: true}
  - pymdownx.tasklist: {custom_checkbox: true}
  - toc:
      slugify: !!python/object/apply:pymdownx.slugs.slugify {kwds: {case: lower}}
  - pymdownx.emoji:
      emoji_index: !!python/name:material.extensions.emoji.twemoji
      emoji_generator: !!python/name:material.extensions.emoji.to_svg
  - pymdownx.superfences:
      custom_fences:
        - {name: mermaid, class: mermaid, format: !!python/name:pymdownx.superfences.fence_code_format }""",  # noqa: E501
    )
    assert found(small) == ["warning invalid-setting mkdocs.yml:8"]
    site = small.build()
    home = (site / "index.html").read_text("utf-8")
    assert "<title>Eels</title>" in home
    assert "Hooked." in home
    assert 'href="./extra.css"' in home


def test_a_hook_that_fails_is_a_fault_on_its_line(small):
    small.write("hook.py", "def on_files(files, config):\n    raise OSError('no eels')")
    configure(small, "hooks: [hook.py]")
    built = small.qmr("build")
    assert built.exit_code == 1
    assert "no eels" in built.stderr
    assert "hook.py:2:" in built.stderr


def test_a_python_value_that_fails_is_a_fault_on_its_line(small):
    configure(small, "extra:\n  a: !!python/name:pymdownx.emoji.twemoj")
    built = small.qmr("build")
    assert built.exit_code == 1
    assert "cannot find 'twemoj'" in built.stderr
    assert "mkdocs.yml:3:" in built.stderr


def test_a_build_gives_the_checks_warnings_and_does_no_work_twice(small, monkeypatch):
    configure(small, "site_nmae: T\n" + MATERIAL + "language: en")
    small.write("pages/a.js", "")
    small.write("pages/about.md", "[It](a.js)")
    assert len(found(small)) == 2
    warnings = small.qmr("check").stdout.rpartition("Checked")[0]
    for step in "rendering_faults", "folder_faults", "select":
        monkeypatch.delattr(dry_run, step)
    built = small.qmr("build")
    assert (built.exit_code, built.stderr) == (0, warnings)


def test_materials_icons_are_never_listed(small, monkeypatch):
    listed, scandir = [], os.scandir
    monkeypatch.setattr(os, "scandir", lambda path: listed.append(str(path)) or scandir(path))
    small.build()
    assert any(path.endswith("partials") for path in listed)
    assert not any(".icons" in path for path in listed)


def test_a_broken_template_is_found_without_being_run(small):
    small.write("own/main.html", "<p>\n{% if %}")
    configure(small, MATERIAL + "custom_dir: own")
    assert found(small) == ["error invalid-setting own/main.html:2"]


def test_a_project_with_no_site_of_its_own_does_not_load_mkdocs(bare):
    result = bare.run(sys.executable, "-X", "importtime", *QMR[1:], "check")
    assert result.returncode == 0
    assert "preflight" in result.stderr
    assert "mkdocs" not in result.stderr
