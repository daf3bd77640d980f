"""Has the browser measure and convert pictures before the compiler comes to need them."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from qmr_build.load.limits import MAX_PICTURE_BYTES
from qmr_build.load.pictures import with_browser
from qmr_build.load.pictures.carried import carried_id
from qmr_build.markup.links import is_picture
from qmr_build.model import Library

_SCRATCH = Path("/unmeasured.png")


async def measure(files: Iterable[Path], browser: Any) -> None:
    for file in (it for it in files if is_picture(it.name) and not carried_id(it)):
        data = file.read_bytes()
        key = with_browser.key_of(data)
        if key not in with_browser.sizes and len(data) <= MAX_PICTURE_BYTES:
            size = await browser.measure(str(file))
            with_browser.sizes[key] = (size.width, size.height) if size else None


async def measure_contents(pictures: Iterable[bytes], browser: Any) -> None:
    """Measures pictures that are in no file yet."""
    for data in (it for it in pictures if with_browser.key_of(it) not in with_browser.sizes):
        _SCRATCH.write_bytes(data)
        await measure([_SCRATCH], browser)
        _SCRATCH.unlink()


async def convert(library: Library, browser: Any) -> None:
    # Imported late: a check needs none of `render`.
    from qmr_build.render.pictures import pictures_of

    earlier, with_browser.converted = with_browser.converted, {}
    pictures = [it for it in pictures_of(library).values() if not it.carried_id]
    for done, picture in enumerate(pictures):
        browser.progress("Scaling", done, len(pictures))
        key = with_browser.key_of(picture.file.read_bytes())
        if key not in earlier:
            scaled = await browser.convert(str(picture.file), picture.width, picture.height)
            earlier[key] = scaled.to_bytes()
        with_browser.converted[key] = earlier[key]
