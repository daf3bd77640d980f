"""Chooses the files that go into each archive. Their paths there are those of an installed qmr."""

import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

import jinja2

import qmr_build
from qmr_build.shipped import SHIPPED

Files = dict[str, str]
"""Where each file is on disk, by its path in an archive."""

_LIBRARIES = (
    *("jinja2", "jsonschema", "justhtml", "markdown-it-py", "mdit-py-plugins", "mergedeep"),
    *("pathspec", "platformdirs", "python-slugify", "pyyaml", "pyyaml-env-tag", "rapidfuzz"),
    "ruamel.yaml",
)
"""All that `Core` imports, but for the compiled ones. RapidFuzz falls back on Python by itself."""
_REPLACED = "rpds-py"
_UNUSED_IN_LIBRARY = re.compile(
    r"^\.\.|(?:^|/)(?:__pycache__|tests|benchmarks)/|\.(?:so|pyd|dll|pyi|pxd|typed|c|h)$"
    r"|\.libs/|\.dist-info/(?!METADATA$|(?i:licen[cs]e|copying))"
)
_UNUSED_IN_QMR = ("_shipped", "cli", "publish", "review")
_DATA = ("schemas", "site/assets", "site/pages", "site/templates")
_INSTALLED = "qmr_build/_shipped"


def compiler() -> Files:
    files = dict(_walk(Path(qmr_build.__file__).parent, "qmr_build", _UNUSED_IN_QMR))
    for folder in _DATA:
        files.update(_walk(SHIPPED / folder, f"{_INSTALLED}/{folder}"))
    return files | {f"{_INSTALLED}/site/worker/sw.js": str(SHIPPED / "site/worker/sw.js")}


def pack(folder: Path) -> Files:
    return dict(_walk(folder, f"{_INSTALLED}/content/{folder.name}"))


def libraries() -> Files:
    """Lists the installed libraries' own files, with their licences, and those that they need."""
    # Imported late: it is slow to load, and the archive is seldom made.
    from importlib import metadata

    files: Files = {}
    names = list(_LIBRARIES)
    for name in names:
        library = metadata.distribution(name)
        used = (it for it in library.files or () if not _UNUSED_IN_LIBRARY.search(it.as_posix()))
        files |= {it.as_posix(): str(it.locate()) for it in used}
        # One with a condition is for an extra, or for an older Python than the browser's.
        needs = (re.split(r"[^\w.-]", it)[0] for it in library.requires or () if ";" not in it)
        names += [it for it in needs if it not in (*names, _REPLACED)]
    return files


def libraries_stamp() -> object:
    """Gives something that changes when a library does: installing one touches their folder."""
    return _stamps([str(Path(jinja2.__file__).parents[1]), __file__])


def stamp(files: Files) -> object:
    """Gives something that changes when any of these files does."""
    return _stamps(files.values())


def _stamps(paths: Iterable[str]) -> list[tuple[object, ...]]:
    statuses = ((path, os.stat(path)) for path in paths)  # noqa: PTH116
    return [(path, it.st_mtime_ns, it.st_ctime_ns, it.st_size) for path, it in statuses]


def _walk(folder: Path | str, place: str, unused: Iterable[str] = ()) -> Iterator[tuple[str, str]]:
    """Does without pathlib, which would take most of the time that this adds to a build."""
    with os.scandir(folder) as entries:
        for it in entries:
            if it.name.startswith(".") or it.name in ("__pycache__", *unused):
                continue
            if it.is_dir():
                yield from _walk(it.path, f"{place}/{it.name}")
            else:
                yield f"{place}/{it.name}", it.path
