"""Makes and reads the zip that holds a whole campaign."""

import zipfile
import zlib
from collections.abc import Mapping
from io import BytesIO

from qmr_build.diagnostics import RequestError

DEVICE_FOLDER = "build/device/"
"""It has what only a browser uses, such as saved play. Git ignores it, as it may have secrets."""

_AS_SAVED = b"A campaign, as qmr saved it"
_MOST_BYTES = 300_000_000
_NOT_THE_PROJECTS = (".git/", ".venv/", "build/")


def zipped(files: Mapping[str, bytes]) -> bytes:
    content = BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.comment = _AS_SAVED
        for name, data in sorted(files.items()):
            archive.writestr(name, data)
    return content.getvalue()


def unzipped(content: bytes) -> dict[str, bytes]:
    """Gives a project's files by their paths in it, though the zip may have them in one folder.

    A zip that was made again by hand has lost its comment. Its `DEVICE_FOLDER` may then be older
    than its files, and is left out.
    """
    try:
        with zipfile.ZipFile(BytesIO(content)) as archive:
            members = _members(archive)
            if sum(it.file_size for it in members.values()) > _MOST_BYTES:
                raise RequestError(f"that file holds over {_MOST_BYTES // 1_000_000} MB")
            return {name: archive.read(it) for name, it in members.items()}
    except (
        zipfile.BadZipFile,
        zlib.error,
        EOFError,
        NotImplementedError,
        RuntimeError,
        ValueError,
    ):
        raise RequestError("that file is damaged, or is not a zip") from None


def _members(archive: zipfile.ZipFile) -> dict[str, zipfile.ZipInfo]:
    named = {it.filename.replace("\\", "/"): it for it in archive.infolist()}
    named = {k: it for k, it in named.items() if not k.endswith("/") and "__MACOSX/" not in k}
    tops = [name[: f"/{name}".index("/content/")] for name in named if "/content/" in f"/{name}"]
    if not tops:
        raise RequestError("that file has no campaign in it: there is no folder called content")
    top = min(tops, key=len)
    inside = {name.removeprefix(top): it for name, it in named.items() if name.startswith(top)}
    if stray := next((it for it in inside if {"", ".", ".."} & set(it.split("/"))), None):
        raise RequestError(f"that file is damaged: {stray:.200} cannot be a file of a project")
    kept = (DEVICE_FOLDER,) if archive.comment == _AS_SAVED else ()
    return {
        name: it
        for name, it in inside.items()
        if name.startswith(kept) or not name.startswith(_NOT_THE_PROJECTS)
    }
