"""A GM's own repository, made from the files in campaign_files/."""

import json
import os
from contextlib import suppress
from pathlib import Path
from string import Template

from qmr_build.authoring.editor import editor_schema
from qmr_build.authoring.files import AuthoringError, create
from qmr_build.diagnostics.wording import scalar
from qmr_build.load.packs import DEFAULT_SYSTEM, FORMAT
from qmr_build.model.names import id_of
from qmr_build.review.git import GitError, git, repository
from qmr_build.shipped import SHIPPED
from qmr_build.systems import SYSTEMS

UNKNOWN_ORIGIN = "https://FILL-IN.invalid/qmr.git"

_TEMPLATES = Path(__file__).with_name("campaign_files")


class _Template(Template):
    # Workflows have their own use for the dollar.
    delimiter = "%%"


def start_campaign(folder: Path, origin: str | None) -> list[Path]:
    """All of its files or, if one is there already, none."""
    pack = id_of(folder.name, "pack")
    if pack in ("", "secrets", *(path.name for path in (SHIPPED / "content").iterdir())):
        pack = f"{pack}-campaign".lstrip("-")
    title = " ".join(folder.name.replace("-", " ").replace("_", " ").split()) or "Campaign"
    title = title.title() if title.islower() else title
    values = {
        "pack": pack,
        "title": title,
        "name": scalar(title),
        "format": FORMAT,
        "origin": origin or UNKNOWN_ORIGIN,
    }
    files = {
        folder / _name(template, pack): _Template(template.read_text("utf-8")).substitute(values)
        for template in sorted(_TEMPLATES.rglob("*"))
        if template.is_file()
    }
    files[folder / ".vscode/entry.schema.json"] = json.dumps(editor_schema(SYSTEMS[DEFAULT_SYSTEM]))
    if taken := [path for path in files if os.path.lexists(path)]:
        raise AuthoringError(f"{taken[0]} exists already, so nothing was written")
    for path, text in files.items():
        create(path, text)
    if not repository(folder):
        with suppress(GitError):
            git(folder, "init", "--initial-branch=main")
    return list(files)


def _name(template: Path, pack: str) -> str:
    """A template's leading dots are spelt out, so that git does not obey it here."""
    return template.relative_to(_TEMPLATES).as_posix().replace("dot-", ".").replace("PACK", pack)
