"""What a browser's compiler reads from a picture's bytes is what Pillow reads."""

from random import Random

import pytest
from PIL import Image
from PIL.ExifTags import GPS, IFD
from PIL.TiffImagePlugin import IFDRational

from qmr_build.load.pictures import location, with_browser, with_pillow
from qmr_build.load.pictures.unusable import UnusableError
from tests.picture_making import SRGB, noise, odd_picture, saved


@pytest.mark.parametrize("size", [(1, 1), (33, 20), (3, 2400), (9000, 2)])
@pytest.mark.parametrize("options", [{}, {"lossless": True}, {"icc_profile": SRGB}])
def test_the_size_of_a_carried_picture(size, options):
    assert with_browser.checked_size(saved(noise(size), "WEBP", **options)) == size


def test_no_size_is_guessed_for_a_picture_that_is_cut_short_or_of_another_format():
    for data in saved(noise((9, 9)), "WEBP")[:-2], saved(noise((9, 9)), "PNG"), b"":
        with pytest.raises(ValueError, match="no WebP"):
            with_browser.checked_size(data)


def test_too_many_pixels(monkeypatch):
    monkeypatch.setitem(with_browser.sizes, with_browser.key_of(b"a"), (9000, 9000))
    with pytest.raises(UnusableError, match="more than 64 megapixels"):
        with_browser.checked_size(b"a")


@pytest.mark.parametrize("form", ["JPEG", "PNG", "WEBP", "AVIF"])
def test_where_it_was_taken(form):
    random, answers = Random(1), set()
    for _ in range(30):
        exif = Image.Exif()
        exif.endian = random.choice("<>")
        degrees = random.choice([(0, 0, 0), (IFDRational(0, 0),) * 3, (0, 7, 0)])
        tags = {random.choice(location.COORDINATES): degrees, GPS.GPSAltitude: 9}
        exif[IFD.GPSInfo] = random.choice([tags, tags, {}, {GPS.GPSAreaInformation: b"Fen"}])
        data = saved(noise((9, 9)), form, exif=exif.tobytes())
        assert location.has_location(data) == with_pillow.has_location(data)
        answers.add(location.has_location(data))
    assert answers == {True, False}


def test_damaged_metadata_raises_nothing():
    assert {location.has_location(odd_picture(seed)[0]) for seed in range(100)} == {False}
