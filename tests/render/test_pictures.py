"""Pictures as phones make them, and as they are published."""

import struct
import zlib
from io import BytesIO

import pytest
from PIL import Image, ImageDraw, ImageOps
from PIL.ExifTags import GPS, IFD, Base
from PIL.PngImagePlugin import PngInfo
from PIL.TiffImagePlugin import IFDRational

from qmr_build.load.pictures.check import has_location, picture_trouble
from qmr_build.render import pictures
from qmr_build.render.pictures import published
from tests.helpers import PNG, own_pictures, tree
from tests.picture_making import SRGB, noise, raw_exif, saved, turned
from tests.publish.campaign import campaign, mentions


@pytest.fixture
def converted(tmp_path):
    """Gives a picture's bytes as they are published, opened."""

    def convert(data):
        file = tmp_path / f"{zlib.crc32(data)}.png"
        file.write_bytes(data)
        assert picture_trouble(file) is None
        return Image.open(BytesIO(published(file).content))

    return convert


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
        *((form, "RGB") for form in ("GIF", "WEBP", "AVIF", "BMP", "TIFF")),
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
        ("book.tif", "this picture has several pages"),
        ("heights.tif", "this picture holds measurements, not colours"),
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
    page = Image.new("L", (9, 9))
    project.add("book.tif", saved(page, "TIFF", save_all=True, append_images=[page]))
    project.add("heights.tif", saved(Image.new("F", (9, 9)), "TIFF"))
    project.add("cut.jpg", photo(1, (400, 300))[:-900])
    project.add("page.png", "<html>Not found</html>")
    project.add("eel.yml", f"kind: creature\nname: Eel\npicture: {written}")
    assert [fault["message"] for fault in project.faults()] == [says]


@pytest.mark.parametrize("form", ["JPEG", "PNG", "WEBP", "AVIF", "TIFF"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_each_format_is_turned_once(converted, form, orientation):
    stored = Image.new("RGB", (48, 32), "white")
    stored.paste("black", (0, 0, 16, 16))
    exif = stored.getexif()
    exif[Base.Orientation] = orientation
    image = converted(saved(stored.copy(), form, exif=exif.tobytes())).convert("L")
    upright = ImageOps.exif_transpose(stored).convert("L")
    corners = [(x, y) for x in (2, upright.width - 3) for y in (2, upright.height - 3)]
    assert image.size == upright.size
    assert [image.getpixel(it) > 128 for it in corners] == [
        upright.getpixel(it) > 128 for it in corners
    ]


def test_a_mistyped_tag_does_not_stop_a_photograph_being_turned(converted):
    exif = raw_exif(turned(6), (Base.XResolution, 2, 3, b"72\0\0"))
    assert converted(saved(noise((40, 30)), "JPEG", exif=exif)).size == (30, 40)


def test_exif_that_cannot_be_read_is_passed_over(converted):
    assert converted(saved(noise((40, 30)), "PNG", exif=b"No header")).size == (40, 30)


def test_a_png_may_have_megabytes_of_history(converted):
    words = PngInfo()
    words.add_itxt("XML:com.adobe.xmp", "<x/>" * 500_000, zip=True)
    assert converted(saved(noise((9, 9)), "PNG", pnginfo=words)).size == (9, 9)


@pytest.mark.parametrize("form", ["WEBP", "AVIF"])
def test_a_lossy_picture_stays_small(form):
    data = saved(noise((300, 200)), form, quality=70)
    assert len(pictures.convert(data, (300, 200))) < 1.5 * len(data)


def drawing(ink):
    image = Image.new("RGBA", (200, 100))
    ImageDraw.Draw(image).ellipse((20, 20, 180, 80), outline=ink, width=5)
    return image


def test_a_small_drawing_loses_nothing(converted):
    assert converted(saved(drawing("black"), "PNG")).tobytes() == drawing("black").tobytes()


def test_pale_ink_gets_a_dark_ground(converted):
    image = converted(saved(drawing("white"), "PNG")).convert("RGBA")
    assert (image.getpixel((0, 0)), image.getpixel((22, 50))) == ((23, 19, 15, 255), (255,) * 4)


@pytest.mark.parametrize("mode", ["P", "RGB", "RGBA"])
def test_a_colour_profile_is_kept(converted, mode):
    data = saved(noise((9, 9)).convert(mode), "PNG", icc_profile=SRGB)
    assert converted(data).info["icc_profile"] == SRGB


def test_a_profile_for_grey_is_applied(converted):
    """This one says that the shades are linear, so the middle one is paler than in sRGB."""
    head = bytearray(SRGB[:128])
    head[16:20] = b"GRAY"
    tags = struct.pack(">I4sII", 1, b"kTRC", 144, 12) + b"curv" + bytes(8)
    profile = struct.pack(">I", 156) + head[4:] + tags
    image = converted(saved(Image.new("LA", (9, 9), (128, 200)), "PNG", icc_profile=profile))
    assert (image.getpixel((0, 0)), image.info.get("icc_profile")) == ((188, 188, 188, 200), None)


@pytest.mark.parametrize(
    ("form", "options", "plays"),
    [
        ("GIF", {}, 1),
        ("GIF", {"loop": 0}, 0),
        ("GIF", {"loop": 2}, 3),
        ("PNG", {"loop": 1}, 1),
        ("PNG", {"loop": 0}, 0),
        ("WEBP", {"loop": 2}, 2),
        ("AVIF", {}, 0),
    ],
)
def test_an_animation_plays_as_often_as_it_did(converted, form, options, plays):
    rest = [noise((16, 16), seed=2)]
    data = saved(noise((16, 16)), form, save_all=True, append_images=rest, duration=70, **options)
    image = converted(data)
    image.load()
    assert (image.n_frames, image.info["loop"], image.info["duration"]) == (2, plays, 70)


def test_an_avif_that_plays_once(converted):
    data = saved(noise((16, 16)), "AVIF", save_all=True, append_images=[noise((16, 16), seed=2)])
    assert converted(data.replace(b"elst\1\0\0\1", b"elst\1\0\0\0")).info["loop"] == 1


@pytest.mark.parametrize(
    ("gps", "xmp", "is_placed"),
    [
        ({GPS.GPSVersionID: b"\2\3\0\0"}, b"", False),
        ({GPS.GPSLatitude: (0, 0, 0), GPS.GPSLongitude: (IFDRational(0, 0),) * 3}, b"", False),
        ({GPS.GPSLatitude: (0, 0, 0), GPS.GPSLongitude: (0, 7, 0)}, b"", True),
        ({}, b'<x exif:GPSLatitude=""/>', False),
        ({}, b'<x exif:GPSLatitude="0,30.5N"/>', True),
        ({}, b"<exif:GPSLatitude>51,30.5N</exif:GPSLatitude>", True),
    ],
)
def test_only_coordinates_record_a_place(tmp_path, gps, xmp, is_placed):
    exif = Image.Exif()
    exif[IFD.GPSInfo] = gps
    (tmp_path / "a.jpg").write_bytes(saved(noise((9, 9)), "JPEG", exif=exif, xmp=xmp))
    assert has_location(tmp_path / "a.jpg") is is_placed


def test_every_format_is_converted_however_a_note_names_it(tmp_path):
    folder, lines = campaign(tmp_path), []
    ways = ("![[{}]]", "[[{}]]", "![a]({})", "[a]({})", '<img src="{}">', '<a href="{}">a</a>')
    for form, ending in ("TIFF", "tif"), ("TIFF", "TIFF"), ("BMP", "bmp"), ("ICO", "ico"):
        for way in ways:
            name = f"{len(lines)}.{ending}"
            data = saved(noise((16, 16), seed=len(lines)), form, description="Zzyzx")
            folder.write(f"pages/{name}", data + b"Zzyzx")
            lines.append(way.format(name))
    folder.write("pages/about.md", "\n\n".join(lines))
    assert folder.faults() == []
    site = folder.build()
    names = tree(site / "assets/pictures")
    assert len(names) == len(lines)
    assert all(it in (site / "about/index.html").read_text("utf-8") for it in names)
    assert mentions(site, "Zzyzx") == []


@pytest.mark.parametrize("problem", [ValueError, OSError, MemoryError])
def test_a_failure_to_convert_is_laid_at_the_picture(tmp_path, monkeypatch, problem):
    def fail(data, size):
        raise problem("no luck")

    folder = campaign(tmp_path)
    folder.write("pages/a.png", PNG + b"never converted")
    folder.write("pages/about.md", "![[a.png]]")
    folder.add("b.png", PNG + b"nor this")
    folder.add("king.yml", "kind: creature\nname: King\nsecret: true\npicture: b.png")
    monkeypatch.setattr(pictures, "convert", fail)
    site = folder.qmr("build")
    assert site.exit_code == 1
    assert "error[invalid-picture]: this picture could not be converted: no luck" in site.output
    assert "pages/a.png" in site.output
    bundle = folder.qmr("build", "--gm", "--bundle", "secrets.json")
    assert "b.png could not be converted: no luck" in bundle.output
    assert "mkdocs.yml" not in site.output + bundle.output


def test_a_file_that_changes_after_its_check_is_not_published_under_its_old_name(tmp_path):
    (tmp_path / "a.png").write_bytes(PNG + b"before")
    picture = published(tmp_path / "a.png")
    (tmp_path / "a.png").write_bytes(PNG + b"after")
    with pytest.raises(pictures.PictureError, match="changed during the build"):
        assert picture.content
