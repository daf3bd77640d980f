"""The output folder's guard.

A site is built aside and moved in only when it is whole. A marker in the folder lists the files
that builds wrote, and no other file is ever replaced or removed.

Secrets are kept out from both sides: a GM's build will not write inside a public folder, and a
public build will not finish in a folder that would still hold any.
"""

from collections.abc import Iterable, Iterator, Set
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path, PurePosixPath

from qmr_build.publish.output import scratch
from qmr_build.publish.output.leaks import find_leak, public_files
from qmr_build.publish.output.marker import MARKER, read_marker, write_marker
from qmr_build.publish.output.public import PublicFolders
from qmr_build.publish.output.walk import files_in, folders_in, real

_BUNDLE_HEAD = len('{"qmr":"secrets"')
_OWNER_ONLY = 0o600

_keep_out_of: ContextVar[PublicFolders | None] = ContextVar("keep_out_of", default=None)


class OutputError(Exception):
    """The site cannot go where it was asked to."""


@contextmanager
def for_gm(out: Path, public: PublicFolders) -> Iterator[None]:
    """A site built in this block may hold secrets. Any other is held to be public."""
    _refuse(out, public.around(out))
    token = _keep_out_of.set(public)
    try:
        yield
    finally:
        _keep_out_of.reset(token)


def staging_for(out: Path) -> Path:
    """An empty folder on the same disk as `out`, since a move must not need room."""
    if out.exists() and not out.is_dir():
        raise OutputError(f"{out} is a file, not a folder")
    with scratch.turn():
        return _stage(out, _keep_out_of.get())


def discard(staging: Path) -> None:
    with scratch.turn():
        scratch.remove(staging.parent)


def clear_leftovers(*folders: Path) -> None:
    with scratch.turn():
        scratch.sweep(folders)


def write_bundle(path: Path, content: str, public: PublicFolders) -> None:
    """Whole or not at all, over nothing but an earlier bundle, and for its owner alone to read."""
    try:
        with scratch.turn():
            mode = _OWNER_ONLY
            if path.exists():
                mode &= path.stat().st_mode
                with path.open("rb") as old:
                    if not content.encode().startswith(old.read(_BUNDLE_HEAD)):
                        raise OutputError(f"{path} is not a bundle, and was left as it is")
            staging = _stage(path, public)
            try:
                (staging / path.name).write_bytes(content.encode())
                (staging / path.name).chmod(mode)
                (staging / path.name).replace(real(path))
            finally:
                scratch.remove(staging.parent)
    except OSError as problem:
        raise OutputError(f"{path} cannot be written: {problem.strerror}") from None


def promote(staging: Path, out: Path, pages: Set[str] = frozenset()) -> None:
    """`pages` are files that were made from the library, and not copied from anywhere."""
    public, new = _keep_out_of.get(), files_in(staging) - {MARKER}
    write_marker(staging, new, secrets=bool(public))
    if not public:
        _check_staged(staging, new - pages)
    with scratch.turn():
        scratch.sweep([out.parent, *folders_in(out)])
        old, present = set(read_marker(out).files) - {MARKER}, files_in(out) - {MARKER}
        foreign = present - old
        if public:
            _check_private(out, new, public)
        else:
            _check_foreign(out, foreign)
        if clashes := sorted(_in_the_way(new, foreign)):
            raise OutputError(
                f"{out / clashes[0]} was not written by qmr, and the site would replace it. "
                "Move it, or build into another folder."
            )
        if not foreign and _swap(staging, out):
            return
        # The marker owns up to both sites until the old one has gone, so a kill orphans nothing.
        secrets = bool(public) or not old <= public_files(out)
        write_marker(staging.parent, old | new, secrets=secrets)
        out.mkdir(exist_ok=True)
        (staging.parent / MARKER).replace(out / MARKER)
        _move_in(staging, out, new, old, present)
        (staging / MARKER).replace(out / MARKER)


def _stage(place: Path, public: PublicFolders | None) -> Path:
    if public:
        _refuse(place, public.around(place))
    scratch.sweep([real(place).parent])
    staging = scratch.create(real(place)) / scratch.NEW
    staging.mkdir()
    return staging


def _refuse(place: Path, public_folder: Path | None) -> None:
    if public_folder:
        raise OutputError(
            f"Secrets in {place} would be published with {public_folder}. "
            "Write them somewhere outside it."
        )


def _check_private(out: Path, new: set[str], public: PublicFolders) -> None:
    """A public folder may have come to be around `out`, or be within it under a pack's name."""
    _refuse(out, public.around(out))
    _refuse(out, next(filter(public.includes, sorted(_folders_of(out, new))), None))


def _check_staged(staging: Path, new: set[str]) -> None:
    if leak := find_leak(staging, new):
        path, what = leak
        raise OutputError(
            f"{path.relative_to(staging).as_posix()} is {what}, and would be published. "
            "Move it out of the folder that has the site's pages or its theme."
        )


def _check_foreign(out: Path, foreign: set[str]) -> None:
    if busy := next(filter(scratch.is_scratch, _folders_of(out, foreign)), None):
        raise OutputError(
            f"Another build is working in {busy}, which would be published. Wait for it to end."
        )
    if leak := find_leak(out, foreign):
        path, what = leak
        raise OutputError(
            f"{path} is {what}, and would be published. "
            f"Move it out of {out} with all that came with it, or build into another folder."
        )


def _move_in(staging: Path, out: Path, new: set[str], old: set[str], present: set[str]) -> None:
    """For a folder that must stay where it is. New files go in before pages that link to them."""
    # On a disk that ignores letter case, an old `Map.pdf` is the same file as a new `map.pdf`.
    spellings = {name.casefold() for name in new}
    gone = (old & present) - new
    respelt = {name for name in gone if name.casefold() in spellings}
    for name in sorted(respelt):
        (out / name).unlink()
    for name in sorted(new, key=lambda name: (name in old, name)):
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        (staging / name).replace(out / name)
    for name in sorted(gone - respelt):
        (out / name).unlink()
    # Even an empty folder gives away an entry's name.
    for folder in filter(_folders_of(out, old - new).__contains__, folders_in(out)):
        with suppress(OSError):
            folder.rmdir()


def _swap(staging: Path, out: Path) -> bool:
    """Replace the whole folder. False if it is in use, or has permissions of its own to keep."""
    if Path.cwd().is_relative_to(out) or (out.exists() and _access(out) != _access(staging)):
        return False
    retired = staging.with_name(scratch.OLD)
    try:
        if out.exists():
            out.rename(retired)
    except OSError:
        return False
    try:
        staging.rename(out)
    except BaseException:
        if retired.exists():
            retired.rename(out)
        raise
    return True


def _access(folder: Path) -> tuple[int, int, int]:
    status = folder.stat()
    return status.st_mode, status.st_uid, status.st_gid


def _folders_of(out: Path, names: Iterable[str]) -> set[Path]:
    return {out / folder for name in names for folder in PurePosixPath(name).parents[:-1]}


def _in_the_way(new: set[str], foreign: set[str]) -> set[str]:
    """Other people's files that are where one of ours, or one of our folders, would go."""
    if not foreign:
        return set()
    ours = {name.casefold() for name in new}
    folders = {str(folder) for name in ours for folder in PurePosixPath(name).parents}
    return {
        name
        for name in foreign
        if name.casefold() in ours
        or name.casefold() in folders
        or not ours.isdisjoint(map(str, PurePosixPath(name.casefold()).parents))
    }
