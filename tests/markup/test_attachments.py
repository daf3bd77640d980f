"""Which file a name means."""

import unicodedata
from urllib.parse import quote

import pytest

from tests.helpers import PNG
from tests.markup.shown import shown, site_of
from tests.publish.campaign import found

ODD_NAMES = [
    "Screenshot 2027-01-05 at 7.30.00\u202fPM",
    *(f"a{space}b" for space in ("\xa0", "\u2007", "\u2009", "\u2028", "\u3000", "  ", "\ufeff")),
    unicodedata.normalize("NFD", "Café"),
]


@pytest.mark.parametrize(
    ("note", "meant", "others"),
    [
        ("Fen", "Fen", ["", "Town", "Fen/art"]),
        ("Fen", "Fen/art", ["Town", "Fen/art/old"]),
        ("Fen/Mill", "Fen", ["Town", "Fen/Ford"]),
        ("Fen/Mill", "Fen/art", ["Fens", "art"]),
        ("Fen", "", ["Town"]),
        ("Fen", "art", ["Town/art"]),
    ],
)
def test_of_several_with_one_name_the_nearest_is_meant(small, note, meant, others):
    for folder in meant, *others:
        small.write(f"pages/{folder}/view.png", PNG)
    small.write(f"pages/{note}/a.md", "![[view.png]]")
    assert found(small) == []
    used = [it.name for note in site_of(small).library.notes for it in note.origin.attachments]
    assert used == [f"{meant}/view.png".lstrip("/")]


@pytest.mark.parametrize("name", ODD_NAMES, ids=ascii)
def test_a_file_is_found_by_its_exact_name(small, name):
    small.write(f"pages/{name}/{name}.png", PNG)
    small.write(f"pages/{name}/{name}.pdf", "x")
    small.write(f"pages/{name}/{name}.md", "x")
    small.write(
        "pages/a.md",
        f"![[{name}.png]] ![[{name}/{name}.png]] ![](<{name}.png>) ![]({quote(name)}.png)"
        f' <img src="{name}.png"> [[{name}.pdf|x]] [[{name}|x]] [x]({quote(name)}.md)',
    )
    small.add(f"{name}.png", PNG)
    small.add(f".art/{name}.png", PNG)
    for number, path in enumerate([name, f".art/{name}"]):
        small.add(f"{number}.yml", f"{{kind: place, name: P{number}, picture: '{path}.png'}}")
    assert found(small) == []
    page = shown(small, "a/")
    assert (page.count('<img src="/assets/pictures/'), page.count(">x</a>")) == (5, 3)


def test_a_note_with_no_letters_in_its_path_is_found_by_it(small):
    small.write("pages/🐟\u202f🐟/🦀\xa0🦀.md", "x")
    small.write("pages/a.md", "[[🐟\u202f🐟/🦀\xa0🦀]]")
    assert found(small) == []
