"""A GM's build stays out of public folders, and a public build refuses one with secrets in it."""

import json
import os
import shutil
import sys

import pytest

from qmr_build.publish.output.marker import MARKER
from tests.helpers import ROOT, tree
from tests.publish.outputs import CONFIG, add_secrets, as_first_version, traces

posix = pytest.mark.skipif(os.name == "nt", reason="Windows has no modes, and links need a right")
either = pytest.mark.parametrize("option", ["--out", "--bundle"])


@pytest.fixture
def campaign(bare):
    return add_secrets(bare)


def refused(campaign, *options, status=2):
    before = tree(campaign.root)
    result = campaign.qmr("build", *options)
    assert result.exit_code == status, result.output
    assert "would be published" in result.stderr
    assert tree(campaign.root) == before
    return result.stderr


@either
@pytest.mark.parametrize("folder", ["pages", "build/site", "text", "look/css", "www"])
def test_secrets_go_in_no_folder_that_the_settings_publish(campaign, option, folder):
    campaign.write("base.yml", "docs_dir: text\ntheme: {name: material, custom_dir: look}")
    campaign.write("mkdocs.yml", "INHERIT: base.yml\nsite_name: T\nsite_dir: www")
    refused(campaign, "--gm", option, f"{folder}/x")


def test_nor_in_content(campaign):
    refused(campaign, "--gm", "--bundle", "content/tuesday/x.json")


def test_nor_over_the_pages(campaign):
    refused(campaign, "--gm", "--out", "pages")


@either
def test_nor_in_a_site_built_elsewhere(campaign, option):
    campaign.build("--out", "public")
    refused(campaign, "--gm", option, "public/a/x")
    (campaign.root / "public" / MARKER).unlink()
    refused(campaign, "--gm", option, "public/a/x")


def test_nor_in_a_site_that_has_a_packs_name(campaign):
    campaign.build("--out", "sites/tuesday")
    refused(campaign, "--gm", "--out", "sites")


def test_a_bundle_waits_for_a_site_that_is_refused(campaign):
    refused(campaign, "--gm", "--out", "pages/x", "--bundle", "mine.json")
    refused(campaign, "--gm", "--out", "gm", "--bundle", "gm/mine.json")


@posix
@either
@pytest.mark.parametrize(
    ("link", "target", "place"),
    [
        ("short", "pages", "short/x"),
        ("build/site/more", "private", "private/x"),
        ("public/more", "private", "public/more/x"),
    ],
)
def test_nor_through_a_link(campaign, option, link, target, place):
    campaign.write(f"public/{MARKER}", "[]")
    for folder in "private", "build/site":
        (campaign.root / folder).mkdir(parents=True)
    (campaign.root / link).symlink_to(campaign.root / target)
    refused(campaign, "--gm", option, place)


@either
def test_secrets_that_were_there_first_stop_a_public_build(campaign, option):
    campaign.build("--gm", option, "public/x")
    refused(campaign, "--out", "public")


@pytest.mark.parametrize("change", [as_first_version, lambda site: (site / MARKER).unlink()])
@pytest.mark.parametrize("folder", ["build/site", "pages", "look"])
def test_so_does_a_copied_site(campaign, folder, change):
    campaign.write("mkdocs.yml", CONFIG.replace("material", "{name: material, custom_dir: look}"))
    campaign.write("look/extra.css", "")
    campaign.build("--gm", "--out", "gm")
    change(campaign.root / "gm")
    shutil.copytree(campaign.root / "gm", campaign.root / folder / "copy")
    assert "zzyzx" not in refused(campaign, status=2 if folder.startswith("build") else 1)


@pytest.mark.parametrize("name", ["build/site/a/notes.txt", "pages/mine.json"])
def test_so_does_a_copied_bundle_even_for_mkdocs(campaign, name):
    campaign.build("--gm", "--bundle", "mine.json")
    bundle = json.loads((campaign.root / "mine.json").read_bytes())
    campaign.write(name, json.dumps(bundle, indent=2))
    refused(campaign, status=2 if name.startswith("build") else 1)
    result = campaign.run(sys.executable, "-m", "mkdocs", "build")
    assert result.returncode == 1
    assert "is a bundle of secrets" in result.stdout + result.stderr
    assert not (campaign.root / "build/site/index.html").exists()


def test_so_do_the_entries_themselves(campaign):
    campaign.write("mkdocs.yml", CONFIG.replace("pages", "content"))
    assert "an entry with secrets" in refused(campaign, status=1)


@posix
def test_so_does_a_link_to_secrets(campaign):
    site = campaign.build()
    campaign.build("--gm", "--out", "gm")
    (site / "again").symlink_to(site)
    (site / "loop").symlink_to(site / "loop")
    campaign.build()
    (site / "more").symlink_to(campaign.root / "gm")
    assert "part of a GM's site" in campaign.qmr("build").stderr


def test_so_does_the_data_of_a_site_whose_marker_and_pages_have_gone(campaign):
    campaign.build("--gm", "--out", "gm")
    (text,) = campaign.root.glob("gm/assets/*/text.json")
    campaign.write(f"build/site/assets/{text.parent.name}/text.json", text.read_bytes())
    refused(campaign)


def test_a_theme_without_the_banner_hides_nothing(campaign):
    campaign.write("mkdocs.yml", CONFIG.replace("material", "{name: material, custom_dir: look}"))
    theme = (ROOT / "site/theme/main.html").read_bytes()
    campaign.write("look/main.html", theme.replace(b"@@BANNER@@", b""))
    campaign.build("--gm", "--out", "public/gm")
    refused(campaign, "--out", "public")


def test_a_public_build_replaces_the_first_versions_gm_site(campaign):
    as_first_version(campaign.build("--gm"))
    campaign.write("build/site/CNAME", "example.org")
    assert traces(campaign.build()) == []


def test_a_public_site_may_lie_in_another(campaign):
    campaign.build("--out", "public/other")
    campaign.build("--out", "public")
    as_first_version(campaign.root / "public/other")
    campaign.build("--out", "public")


@posix
@pytest.mark.parametrize("mode", [0o700, 0o2750])
def test_a_folder_keeps_its_mode(campaign, mode):
    folder = campaign.root / "gm"
    folder.mkdir()
    folder.chmod(mode)
    before = folder.stat().st_mode
    campaign.build("--gm", "--out", "gm")
    assert folder.stat().st_mode == before


@posix
@pytest.mark.parametrize(("before", "after"), [(None, 0o600), (0o644, 0o600), (0o400, 0o400)])
def test_a_bundle_is_its_owners_alone(campaign, before, after):
    if before:
        campaign.write("mine.json", '{"qmr":"secrets"}').chmod(before)
    campaign.build("--gm", "--bundle", "mine.json")
    assert (campaign.root / "mine.json").stat().st_mode & 0o777 == after
