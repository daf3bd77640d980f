"""Finding the picture or other file that a text names, in its own folder and nowhere else."""

import os
import posixpath
from collections.abc import Iterable
from contextlib import suppress
from functools import reduce
from pathlib import Path

from qmr_build.diagnostics import FaultError, Span
from qmr_build.diagnostics.wording import listed
from qmr_build.load.codes import INVALID_PICTURE
from qmr_build.load.files.names import name_as_text
from qmr_build.markup.links import comparable
from qmr_build.model import Attachment
from qmr_build.model.grouping import grouped

# What no browser runs when it is opened. A host guesses at any ending that it does not know.
_INERT = {
    *("png", "jpg", "jpeg", "gif", "webp", "avif", "bmp", "ico", "tif", "tiff"),
    *("mp3", "m4a", "ogg", "oga", "opus", "wav", "flac", "mp4", "m4v", "mov", "ogv", "webm"),
    *("css", "woff", "woff2", "ttf", "otf", "txt", "csv", "tsv", "json", "ics"),
    *("pdf", "epub", "zip", "rtf", "doc", "docx", "xls", "xlsx", "pptx", "odt", "ods", "odp"),
}


def is_inert(name: str) -> bool:
    return "." in name and name.lower().rpartition(".")[2] in _INERT


class Attachments:
    """Letter case and odd spaces make no difference, so a name finds one file on any system."""

    def __init__(self, top: Path, files: Iterable[Attachment] = ()) -> None:
        self.top = top
        self._by_name = grouped((comparable(posixpath.basename(it.name)), it) for it in files)

    def find(self, written: str, span: Span) -> Attachment | None:
        """Looks from the writer's folder, then from the top, then for the nearest so named."""
        name = written.replace("\\", "/")
        here = path_from(self.top, span.source.path.parent)
        paths = [posixpath.normpath(it) for it in (f"{here}/{name}", name.lstrip("/"))]
        same = self._by_name.get(comparable(posixpath.basename(name)), [])
        for path in paths:
            if alike := [it for it in same if comparable(it.name) == comparable(path)]:
                return min(alike, key=lambda it: it.name != path)
        ending = comparable("/" + paths[1].replace("../", ""))
        near = _nearest([it for it in same if comparable(f"/{it.name}").endswith(ending)], here)
        if len(near) > 1:
            hint = f"write {listed((f'`{it.name}`' for it in near[:6]), 'or')}"
            raise FaultError(INVALID_PICTURE, span, f"{name} could mean {len(near)} files", hint)
        return near[0] if near else None

    def unlisted(self, written: str, span: Span) -> Attachment | None:
        """One that is beside a loose file, or in a folder whose name starts with a dot."""
        name = os.fsdecode(written.replace("\\", "/").replace("\0", "").encode())
        top = Path(os.path.realpath(self.top))
        for folder in span.source.path.parent, top:
            file = Path(os.path.realpath(reduce(_child, Path(name).parts, folder)))
            if file.is_relative_to(top) and os.path.isfile(file):  # noqa: PTH113
                return Attachment(file, path_from(top, file))
        return None


def _nearest(files: list[Attachment], here: str) -> list[Attachment]:
    """Keeps the files that share most folders with the writer, and of those the least deep."""

    def distance(file: Attachment) -> tuple[int, int]:
        shared = posixpath.commonpath([here, file.name])
        return -len(shared), file.name.count("/")

    least = min(map(distance, files), default=None)
    return [file for file in files if distance(file) == least]


def _child(folder: Path, name: str) -> Path:
    """Returns the path of `name` in a folder, spelt as the disk has it."""
    wanted = comparable(name_as_text(name))
    if not os.path.lexists(folder / name):
        with suppress(OSError):
            alike = (it for it in folder.iterdir() if comparable(name_as_text(it.name)) == wanted)
            return min(alike, default=folder / name)
    return folder / name


def path_from(top: Path, path: Path) -> str:
    return name_as_text(os.path.relpath(path, top)).replace(os.sep, "/")
