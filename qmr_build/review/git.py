"""A project's content as it was at an earlier commit."""

import io
import os
import shutil
import subprocess
from collections.abc import Container
from pathlib import Path

from qmr_build.load.files.names import is_markdown
from qmr_build.load.limits import MAX_BYTES, MAX_PICTURE_BYTES
from qmr_build.markup.links import is_picture

_SETTINGS = (".yml", ".yaml")


class GitError(Exception):
    pass


def git(folder: Path, *arguments: str, given: bytes = b"") -> bytes:
    try:
        done = subprocess.run(["git", *arguments], cwd=folder, input=given, capture_output=True)
    except OSError as problem:
        raise GitError(f"git cannot be run: {problem.strerror}") from None
    if done.returncode:
        raise GitError(done.stderr.decode(errors="replace").strip())
    return done.stdout


def repository(folder: Path) -> Path | None:
    try:
        return Path(os.fsdecode(git(folder, "rev-parse", "--show-toplevel")).rstrip("\n")).resolve()
    except GitError:
        return None


def fork_point(root: Path, ref: str) -> str:
    """Where this work left `ref`, so that what others have done there since is not counted."""
    if not repository(root):
        raise GitError(f"--since needs a git repository, and {root} is in none")
    try:
        commit = (
            git(root, "rev-parse", "--verify", "--end-of-options", f"{ref}^{{commit}}")
            .decode()
            .strip()
        )
    except GitError:
        raise GitError(f"git knows no commit called {ref}; a shallow clone may lack it") from None
    try:
        return git(root, "merge-base", commit, "HEAD").decode().strip()
    except GitError:
        return commit


def copy_content(root: Path, commit: str, into: Path, also: Container[Path]) -> None:
    """The packs, and any file that may be a note or settings, since an entry can link to a note.

    Of the other files, such as a note's pictures, only those in `also` are copied.
    Ignored files, such as a GM's secrets, are in no change: they come as they are now.
    """
    (into / "content").mkdir()
    blobs = []
    for line in _listing(root, "ls-tree", "-rlz", commit):
        facts, _, name = line.partition("\t")
        mode, _, blob, size = facts.split()
        is_wanted = name.startswith("content/") or is_markdown(name) or name.endswith(_SETTINGS)
        is_wanted = is_wanted or root / name in also
        fits = mode.startswith("100") and int(size) <= (
            MAX_PICTURE_BYTES if is_picture(name) else MAX_BYTES
        )
        if is_wanted and fits and ".." not in Path(name).parts:
            blobs.append((blob, into / name))
    wanted = "".join(f"{blob}\n" for blob, _ in blobs).encode()
    contents = io.BytesIO(git(root, "cat-file", "--batch", given=wanted))
    for _, path in blobs:
        length = int(contents.readline().split()[2])
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(contents.read(length + 1)[:length])
    for name in _listing(root, "ls-files", "-zoi", "--exclude-standard", "--", "content"):
        if (root / name).is_file() and not (into / name).exists():
            (into / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(root / name, into / name)


def changed_files(repository: Path, commit: str) -> list[str]:
    """From the top of the repository, committed or not. A renamed file is there by both names."""
    tracked = _listing(repository, "diff", "--name-only", "-z", "--no-renames", commit, "--")
    return sorted({*tracked, *_listing(repository, "ls-files", "-zo", "--exclude-standard")})


def _listing(root: Path, *arguments: str) -> list[str]:
    return [os.fsdecode(line) for line in git(root, *arguments).split(b"\0") if line]
