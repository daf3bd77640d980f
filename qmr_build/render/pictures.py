"""A picture as it is published: upright, scaled for a phone, and with none of its metadata."""

import hashlib
from dataclasses import dataclass
from functools import cached_property, lru_cache
from io import BytesIO
from itertools import islice
from pathlib import Path

LONGEST_SIDE = 2400
# Part of each name, so that a picture that is made another way is fetched again.
_RECIPE = f"webp {LONGEST_SIDE}".encode()
_TURNED = (5, 6, 7, 8)
_LOSSLESS_BYTES = 300_000


@dataclass(frozen=True)
class Published:
    file: Path
    path: str
    """In the site. It comes from the content, so it is never stale and tells nothing."""
    width: int
    height: int

    @cached_property
    def content(self) -> bytes:
        from PIL import ImageOps, ImageSequence

        from qmr_build.load.pictures import frames_in, is_photo, opened

        size, side = (self.width, self.height), max(self.width, self.height)
        with opened(self.file) as image:
            # Small drawings lose nothing.
            lossless = not is_photo(image) and self.file.stat().st_size < _LOSSLESS_BYTES
            image.draft(None, (side * image.width // max(image.size) or 1, 1))
            profile = image.info.get("icc_profile") if image.mode in ("RGB", "RGBA") else None
            frames, durations = [], []
            for frame in islice(ImageSequence.Iterator(image), frames_in(image)):
                upright = ImageOps.exif_transpose(frame)
                if upright.mode == "I;16":  # Converting a scanner's grey would make it all white.
                    upright = upright.point(lambda shade: shade / 257)
                colours = upright.convert("RGBA" if upright.has_transparency_data else "RGB")
                frames.append(colours.resize(size, reducing_gap=2))
                frames[-1].info = {}
                durations.append(int(frame.info.get("duration", 100)))
        output = BytesIO()
        frames[0].save(
            output,
            "WEBP",
            append_images=frames[1:],
            duration=durations,
            lossless=lossless,
            quality=75,
            method=2,
            icc_profile=profile or "",
        )
        return output.getvalue()


def published(file: Path) -> Published:
    status = file.stat()
    return _published(file, status.st_size, status.st_mtime_ns)


@lru_cache(maxsize=4096)
def _published(file: Path, size: int, changed: int) -> Published:
    # Imported late: Pillow is slow to load.
    from PIL.ExifTags import Base

    from qmr_build.load.pictures import opened

    with opened(file) as image:
        is_turned = image.getexif().get(Base.Orientation) in _TURNED
        sides = image.size[::-1] if is_turned else image.size
    width, height = (max(1, round(it * min(1, LONGEST_SIDE / max(sides)))) for it in sides)
    name = hashlib.sha256(_RECIPE + file.read_bytes()).hexdigest()[:16]
    return Published(file, f"assets/pictures/{name}.webp", width, height)
