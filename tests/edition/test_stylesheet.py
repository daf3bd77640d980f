import re

from qmr_build.edition.stylesheet import STYLESHEETS
from tests.helpers import ROOT

STYLES = ROOT / "site/assets/styles"


def listed_in(sheet):
    return re.findall(r'@import "(.+)";', (STYLES / sheet).read_text("utf-8"))


LISTED = listed_in("site.css")


def words(css):
    """Its strings, words and signs, without comments."""
    tokens = re.findall(r'/\*.*?\*/|"[^"]*"|[\w-]+|\S', css, re.DOTALL)
    return [it for it in tokens if not it.startswith("/*")]


def test_every_file_of_styles_has_one_place_in_the_cascade():
    files = [it.relative_to(STYLES).as_posix() for it in STYLES.rglob("*.css")]
    placed = (it for sheet in STYLESHEETS if sheet != "home.css" for it in listed_in(sheet))
    assert sorted(files) == sorted([*STYLESHEETS, *placed])


def test_the_home_pages_styles_are_some_of_the_sites_in_the_same_order():
    assert listed_in("home.css") == [it for it in LISTED if it in listed_in("home.css")]


def test_the_published_styles_are_those_files_in_order(shipped_site):
    (sheet,) = shipped_site.glob("assets/*/site.css")
    published = sheet.read_text("utf-8")
    written = "".join((STYLES / it).read_text("utf-8") for it in LISTED)
    assert words(re.sub(r'path\("[Mm][^"]+"\)', "ICON", published)) == words(
        re.sub(r'path\("material:[\w-]+"\)', "ICON", written)
    )
    assert ".qmr-menu b{" in published
    assert "&" not in published
    assert ".qmr-form-bar" not in published
    assert ".qmr-form-bar" in sheet.with_name("workshop.css").read_text("utf-8")
