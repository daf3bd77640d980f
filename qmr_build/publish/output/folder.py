"""The output folder's guard.

A site is built aside and moved in only when it is whole. A marker in the folder lists the files
that builds wrote, and no other file is ever replaced or removed.

Secrets are kept out from both sides: a GM's build will not write inside a public folder, and a
public build will not finish in a folder that would still hold any. Where a function takes
`keep_out_of`, a GM's build gives the project's public folders, and a public build gives None.
"""

from collections.abc import Iterator, Set
from contextlib import contextmanager
from pathlib import Path

from qmr_build.publish.output import scratch
from qmr_build.publish.output.leaks import find_leak, public_files
from qmr_build.publish.output.marker import MARKER, read_marker, write_marker
from qmr_build.publish.output.moves import exchange, folders_of, in_the_way, move
from qmr_build.publish.output.public import PublicFolders
from qmr_build.publish.output.walk import files_in, folders_in, real

_BUNDLE_HEAD = len('{"qmr":"secrets"')
_OWNER_ONLY = 0o600


class OutputError(Exception):
    """The site cannot go where it was asked to."""


@contextmanager
def staging_for(
    place: Path, keep_out_of: PublicFolders | None, *, owner_only: bool = False
) -> Iterator[Path]:
    """Takes a turn, and gives an empty folder to work in, on the same disk as `place`."""
    with scratch.turn():
        if keep_out_of:
            check_private(place, keep_out_of)
        inner = filter(scratch.is_scratch, folders_in(real(place)))
        scratch.sweep(it.parent for it in (real(place), *inner))
        with scratch.beside(real(place), owner_only=owner_only) as folder:
            yield folder / scratch.NEW


def clear_leftovers(*folders: Path) -> None:
    with scratch.turn():
        scratch.sweep(folders)


def write_bundle(path: Path, content: str, keep_out_of: PublicFolders) -> None:
    """Writes a bundle whole, over nothing but an earlier one, and for its owner alone to read."""
    try:
        with staging_for(path, keep_out_of, owner_only=True) as staging:
            mode = _OWNER_ONLY
            if path.exists():
                mode &= path.stat().st_mode
                with path.open("rb") as old:
                    if not content.encode().startswith(old.read(_BUNDLE_HEAD)):
                        raise OutputError(f"{path} is not a bundle, and was left as it is")
            (staging / path.name).write_bytes(content.encode())
            (staging / path.name).chmod(mode)
            move(staging / path.name, real(path))
    except OSError as problem:
        raise OutputError(f"{path} cannot be written: {problem.strerror}") from None


def install(
    staging: Path, out: Path, keep_out_of: PublicFolders | None, pages: Set[str] = frozenset()
) -> None:
    """Replaces the site in `out` with the one in `staging`, if that harms and exposes nothing.

    `pages` were made from the library and not copied, so they are not searched for secrets.
    """
    new, present = files_in(staging) - {MARKER}, files_in(out) - {MARKER}
    old = present & read_marker(out).files
    foreign, retired = present - old, staging.with_name(scratch.OLD)
    # A build in a container has a lock of its own, and takes this one's folder for a leftover.
    if not retired.exists():
        raise OutputError(f"Another build has removed {staging.parent}. Build again.")
    write_marker(staging, new, secrets=bool(keep_out_of))
    if keep_out_of:
        # A public site may have come to be around `out`, or lie within it under a pack's name.
        check_private(out, keep_out_of)
        inner = (out / name for name in sorted(folders_of(new)))
        _refuse(out, next(filter(keep_out_of.includes, inner), None))
    else:
        _check_staged(staging, new - pages)
        _check_foreign(out, foreign)
    if clashes := sorted(in_the_way(new, foreign)):
        raise OutputError(
            f"{out / clashes[0]} was not written by qmr, and the site would replace it. "
            "Move it, or build into another folder."
        )
    # The marker lists both sites until the old one has gone, so a kill leaves no file unlisted.
    secrets = bool(keep_out_of) or not old <= public_files(out)
    write_marker(staging.parent, old | new, secrets=secrets)
    out.mkdir(exist_ok=True)
    move(staging.parent / MARKER, out / MARKER)
    exchange(out, staging, retired, old=old, new=new, foreign=foreign)
    move(staging / MARKER, out / MARKER)


def check_private(place: Path, public: PublicFolders) -> None:
    """Raises `OutputError` if secrets that were written at `place` would be published."""
    _refuse(place, public.around(place))


def _refuse(place: Path, public_folder: Path | None) -> None:
    if public_folder:
        raise OutputError(
            f"Secrets in {place} would be published with {public_folder}. "
            "Write them somewhere outside it."
        )


def _check_staged(staging: Path, new: set[str]) -> None:
    if leak := find_leak(staging, new):
        path, what = leak
        raise OutputError(
            f"{path.relative_to(staging).as_posix()} is {what}, and would be published. "
            "Move it out of the folder that has the site's pages or its theme."
        )


def _check_foreign(out: Path, foreign: set[str]) -> None:
    if left := next(filter(scratch.is_scratch, (out / it for it in folders_of(foreign))), None):
        raise OutputError(f"Another build left {left}, which would be published. Remove it.")
    if leak := find_leak(out, foreign):
        path, what = leak
        raise OutputError(
            f"{path} is {what}, and would be published. "
            f"Move it out of {out} with all that came with it, or build into another folder."
        )
