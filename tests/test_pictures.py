"""Pictures as phones make them, and as they are published."""

import struct
import zlib
from io import BytesIO

import pytest
from PIL import Image
from PIL.ExifTags import GPS, IFD, Base
from PIL.PngImagePlugin import PngInfo

from qmr_build.render.pictures import published
from tests.helpers import PNG, own_pictures, tree
from tests.publish.campaign import campaign


def saved(image, form, **options):
    data = BytesIO()
    image.save(data, form, **options)
    return data.getvalue()


def photo(orientation, size=(4032, 3024)):
    """Its first corner, as it is stored, is red."""
    image = Image.new("RGB", size, "white")
    image.paste("red", (0, 0, size[0] // 4, size[1] // 4))
    exif = image.getexif()
    exif[Base.Orientation], exif[Base.Make] = orientation, "Zzyzx"
    exif.get_ifd(IFD.GPSInfo)[GPS.GPSMapDatum] = "Zzyzx"
    return saved(image, "JPEG", exif=exif, comment="Zzyzx", xmp=b"<x>Zzyzx</x>")


def claiming(width, height):
    """A PNG that says that it is this large."""
    head = b"IHDR" + struct.pack(">II", width, height) + PNG[24:29]
    return PNG[:12] + head + struct.pack(">I", zlib.crc32(head)) + PNG[33:]


def test_a_picture_is_published_and_a_secret_one_is_not(project):
    project.add("art/eel.png", PNG)
    project.add("creatures/king.png", PNG + b"secret")
    project.add("creatures/lair.png", PNG + b"for the GM")
    project.add(
        "creatures/eel.yml",
        "kind: creature\nname: Eel\npicture: {file: ART/Eel.png, alt: An <eel>}\n"
        "gm_notes: '![[lair.png]]'",
    )
    project.add("creatures/king.yml", "kind: creature\nname: King\nsecret: true\npicture: king.png")
    site = project.build()
    [name] = own_pictures(site)
    page = (site / "tuesday/creatures/eel/index.html").read_text("utf-8")
    assert f'src="../../../assets/pictures/{name}" alt="An &lt;eel&gt;"' in page


@pytest.mark.parametrize(
    ("orientation", "size", "red"),
    [
        (1, (2400, 1800), (0, 0)),
        (3, (2400, 1800), (2399, 1799)),
        (6, (1800, 2400), (1799, 0)),
        (8, (1800, 2400), (0, 2399)),
    ],
)
def test_a_photograph_is_upright_and_scaled(tmp_path, orientation, size, red):
    (tmp_path / "a.jpg").write_bytes(photo(orientation))
    picture = published(tmp_path / "a.jpg")
    image = Image.open(BytesIO(picture.content))
    assert image.size == (picture.width, picture.height) == size
    assert image.getpixel(red)[1] < 40


def test_no_metadata_is_published_from_anywhere(tmp_path):
    folder, words = campaign(tmp_path), PngInfo()
    words.add_text("Author", "Zzyzx")
    folder.add("eel.jpg", photo(6, (40, 30)))
    folder.add("eel.yml", "kind: creature\nname: Eel\npicture: eel.jpg")
    folder.write("pages/a.jpg", photo(1, (40, 30)))
    folder.write("pages/b.png", saved(Image.new("P", (9, 9)), "PNG", pnginfo=words))
    folder.write("pages/c.jpg", photo(3, (40, 30)))
    folder.write("pages/about.md", '![[a.jpg]] [b](b.png) <img src="../c.jpg">')
    site = tree(folder.build())
    assert sum(name.endswith(".webp") for name in site) == 4
    assert [name for name, data in site.items() if b"Zzyzx" in data] == []


@pytest.mark.parametrize(
    ("form", "mode"),
    [
        *(("PNG", mode) for mode in ("1", "L", "LA", "P", "RGBA", "I;16")),
        *(("JPEG", mode) for mode in ("L", "CMYK")),
        *((form, "RGB") for form in ("GIF", "WEBP", "AVIF")),
    ],
)
def test_any_sort_is_read_whatever_it_is_called(tmp_path, form, mode):
    (tmp_path / "a.png").write_bytes(saved(Image.new(mode, (3000, 2)), form))
    assert Image.open(BytesIO(published(tmp_path / "a.png").content)).size == (2400, 2)


def test_sixteen_bits_of_grey_stay_grey(tmp_path):
    (tmp_path / "a.png").write_bytes(saved(Image.new("I;16", (9, 9), 32_896), "PNG"))
    assert Image.open(BytesIO(published(tmp_path / "a.png").content)).getpixel((0, 0))[0] == 128


def test_an_animation_keeps_its_frames(tmp_path):
    first, *rest = (Image.new("RGB", (9, 9), colour) for colour in ("red", "green", "blue"))
    (tmp_path / "a.gif").write_bytes(saved(first, "GIF", save_all=True, append_images=rest))
    assert Image.open(BytesIO(published(tmp_path / "a.gif").content)).n_frames == 3


@pytest.mark.parametrize(
    ("written", "says"),
    [
        ("../../outside.png", "there is no picture called ../../outside.png here"),
        ("absent.png", "there is no picture called absent.png here"),
        ("drawing.svg", "a picture is a file in the pack"),
        ("huge.png", "this picture is larger than 100 MB"),
        ("vast.png", "this picture has more than 64 megapixels"),
        ("cut.jpg", "this picture is damaged, or is no picture"),
        ("page.png", "this picture is damaged, or is no picture"),
    ],
)
def test_a_picture_that_cannot_be_used(project, written, says):
    project.write("outside.png", PNG)
    project.add("drawing.svg", "<svg/>")
    with project.add("huge.png", PNG).open("r+b") as file:
        file.truncate(100_000_001)
    project.add("vast.png", claiming(60_000, 60_000))
    project.add("cut.jpg", photo(1, (400, 300))[:-900])
    project.add("page.png", "<html>Not found</html>")
    project.add("eel.yml", f"kind: creature\nname: Eel\npicture: {written}")
    assert [fault["message"] for fault in project.faults()] == [says]
