"""Writes a new campaign's files, and makes their folder a git repository."""

import os
from pathlib import Path

from qmr_build.authoring.changes import Changes, as_on_disk
from qmr_build.diagnostics import RequestError
from qmr_build.init.files import campaign_files
from qmr_build.model.names import id_of
from qmr_build.review.git import GitError, git, repository
from qmr_build.shipped import is_shipped_id
from qmr_build.transaction import DiskError, Transaction


def start_campaign(
    transaction: Transaction, folder: Path, origin: str | None, owner: str | None
) -> list[Path]:
    """Writes all of its files or, if one of them is there already and is someone's own, none."""
    pack = id_of(folder.name, "pack")
    if pack in ("", "secrets") or is_shipped_id(pack):
        pack = f"{pack}-campaign".lstrip("-")
    title = " ".join(folder.name.replace("-", " ").replace("_", " ").split()) or "Campaign"
    title = title.title() if title.islower() else title
    files = campaign_files(title, pack, origin, owner)
    made = [name for name, text in files.items() if _is_left_from_a_try(folder / name, text)]
    is_whole = len(made) == len(files) and all((folder / name).stat().st_size for name in made)
    changes = Changes()
    for name, text in files.items():
        path = as_on_disk(folder, name)
        if name in made and not is_whole:
            changes.replace(path, text.encode())
        elif os.path.lexists(path) or path != folder / name:
            taken = next(it for it in (path, *path.parents) if os.path.lexists(it))
            raise RequestError(f"{taken} exists already, so nothing was written")
        else:
            changes.create(path, text.encode())
    transaction.write(changes)
    _start_repository(transaction, folder)
    return [folder / name for name in files]


def _is_left_from_a_try(path: Path, text: str) -> bool:
    """Whether a file is just as an `init` that was killed would have left it."""
    return path.is_file() and path.read_bytes() in (b"", text.encode())


def _start_repository(transaction: Transaction, folder: Path) -> None:
    """Runs `git init`. A campaign can do without git, but not with half a repository."""
    store = folder / ".git"
    if repository(folder) or os.path.lexists(store):
        return
    transaction.expect_folder(store)
    try:
        git(folder, "init", "--initial-branch=main")
    except GitError as problem:
        if os.path.lexists(store):
            raise DiskError(store, str(problem)) from None
