"""Which pictures and links stand for things, on the home page and in lists."""

import re

import pytest

from qmr_build.edition.stylesheet import stylesheet
from qmr_build.publish.mkdocs.theme import icons
from qmr_build.render.menu import menu_foot, menu_groups
from qmr_build.systems import SYSTEMS
from tests.helpers import Folder
from tests.markup.shown import site_of
from tests.render.pictured import picture, pictured_campaign

_PICTURES = re.compile(r'<img src="[./]*(assets/pictures/\w+\.webp)"')


@pytest.fixture
def campaign(tmp_path):
    return pictured_campaign(Folder(tmp_path))


def pictures_on(site, path):
    return _PICTURES.findall(site.pages[path].body("./"))


def test_an_annotation_gives_another_packs_creature_a_portrait(campaign):
    campaign.write("content/fens/bear.yml", "kind: creature\nannotates: Bear\npicture: reeds.png\n")
    site = site_of(campaign, gm=False)
    (portrait,) = pictures_on(site, "core/creatures/bear/")
    assert portrait in pictures_on(site, "creatures/")


@pytest.mark.parametrize(
    "hidden",
    [
        "kind: creature\nname: Pike\npicture: {file: hidden.png, secret: true}",
        "kind: creature\nannotates: Bear\nsecret: true\npicture: hidden.png",
        "kind: party\nname: A Rival Lot\nsecret: true\npicture: hidden.png",
    ],
)
def test_a_secret_picture_stands_for_nothing_that_is_public_even_for_the_gm(campaign, hidden):
    paths = ("", "creatures/")
    before = [pictures_on(site_of(campaign, gm=False), it) for it in paths]
    picture(campaign.root / "content/fens/hidden.png", "black")
    campaign.write("content/fens/hidden.yml", hidden)
    site = site_of(campaign, gm=True)
    assert any(it.file.name == "hidden.png" for it in site.pictures.values())
    assert [pictures_on(site, it) for it in paths] == before


def test_a_session_with_no_words_is_told_by_its_changes(campaign):
    campaign.write(
        "content/fens/later.yml",
        "kind: session\nname: Later\ndate: 2027-01-12\n"
        "steps: [{situation: The Empty Nets, step: The village floods}]",
    )
    assert "The village floods" in site_of(campaign, gm=False).pages[""].body("./")


def test_every_kind_and_tool_has_an_icon_and_no_two_kinds_look_alike():
    looks = {
        name: body
        for selectors, body in re.findall(r"([^{}]+)\{([^{}]*--icon:[^{}]*)\}", stylesheet(icons()))
        for name in re.findall(r'\[data-icon="([^"]+)"\]', selectors)
    }
    kinds = {kind.name for system in SYSTEMS.values() for kind in system.kinds}
    assert kinds | {it.id for system in SYSTEMS.values() for it in system.tools} <= looks.keys()
    for part in r"--hue: ?(\d+)", r"--icon: ?(path\(.+?\))":
        assert len({re.search(part, looks[it])[1] for it in kinds}) == len(kinds)


def test_the_menu_has_every_list_once_in_a_few_short_groups(library):
    groups = menu_groups(library).values()
    paths = [link.path for links in (*groups, menu_foot(library)) for link in links]
    assert len(paths) == len(set(paths))
    assert {f"{it.kind.plural}/" for it in library.entries} <= set(paths)
    assert len(groups) <= 6
    assert max(sum(any(it.is_main for it in link.games) for link in group) for group in groups) <= 7


def test_it_shows_no_spoiler_and_no_secret_creature(campaign):
    spoiler = "description: |\n  We swam.\n\n  > [!spoiler]\n  > Zzyzx dies.\n"
    campaign.write("content/fens/pack.yml", f"kind: pack\nname: Fens\n{spoiler}")
    campaign.write("content/fens/later.yml", f"kind: session\nname: Z\ndate: 2027-01-12\n{spoiler}")
    hidden = ["kind: creature\nname: Zzyzx\nsecret: true"]
    hidden += (f"kind: place\nname: P{n}\nsecret: true\nsummary: '[[Zzyzx]]'" for n in range(40))
    campaign.write("content/fens/hidden.yml", "\n---\n".join(hidden))
    home = site_of(campaign, gm=True).pages[""]
    assert home.body("./").count("We swam.") == 2
    assert "Zzyzx" not in home.body("./") + home.description


def test_a_list_leaves_out_a_value_that_no_mark_could_name(campaign):
    campaign.write("content/fens/eel.yml", "kind: creature\nname: Eel\ntags: [🐟, wet]")
    marks = re.findall(
        r'data-marks="(.*?)"', site_of(campaign, gm=False).pages["creatures/"].body("")
    )
    assert [it for it in marks if "type:wet" in it] and not [it for it in marks if "type: " in it]
