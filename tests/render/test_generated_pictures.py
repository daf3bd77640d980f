"""Whatever picture passes the check is published, at the size that its page gives, and bare."""

from io import BytesIO

from PIL import Image

from qmr_build.load.pictures.check import has_location, picture_trouble
from qmr_build.render.pictures import published
from tests.helpers import tree
from tests.picture_making import odd_picture
from tests.publish.campaign import campaign
from tests.strategies import EXAMPLES

PICTURES = 3 * EXAMPLES


def test_a_picture_that_passes_the_check_is_converted(tmp_path):
    passed = 0
    for seed in range(PICTURES):
        data, is_damaged = odd_picture(seed)
        file = tmp_path / f"{seed}.png"
        file.write_bytes(data)
        assert has_location(file) in (True, False)
        if trouble := picture_trouble(file):
            assert is_damaged, (seed, trouble)
            continue
        passed += 1
        picture = published(file)
        image = Image.open(BytesIO(picture.content))
        image.load()
        assert image.size == (picture.width, picture.height), seed
        assert b"Zzyzx" not in picture.content, seed
        assert not {"exif", "xmp"} & image.info.keys(), seed
    assert passed > PICTURES * 0.7


def test_a_note_that_passes_the_check_builds_with_each_picture_not_warned_of(tmp_path):
    folder = campaign(tmp_path)
    pictures = list(dict.fromkeys(odd_picture(-seed - 1000)[0] for seed in range(40)))
    for number, data in enumerate(pictures):
        folder.write(f"pages/{number}.png", data)
    folder.write("pages/about.md", "\n\n".join(f"![[{it}.png]]" for it in range(len(pictures))))
    verdicts = folder.verdicts()
    assert set(verdicts) == {"warning invalid-picture"}
    assert len(tree(folder.build() / "assets/pictures")) == len(pictures) - len(verdicts)
