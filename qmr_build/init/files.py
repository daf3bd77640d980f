"""The files of a new campaign, made from those in campaign_files/. A browser makes them too."""

import json
from pathlib import Path
from string import Template

from qmr_build.authoring.editor import editor_schema
from qmr_build.diagnostics.wording import scalar
from qmr_build.load.packs import DEFAULT_SYSTEM, FORMAT
from qmr_build.systems import SYSTEMS

UNKNOWN_ORIGIN = "https://FILL-IN.invalid/qmr.git"
# CODEOWNERS takes an e-mail address too. Unlike a made-up username, this can be nobody's.
UNKNOWN_OWNER = "gm@FILL-IN.invalid"

_TEMPLATES = Path(__file__).with_name("campaign_files")


class _Template(Template):
    # Workflows have their own use for the dollar.
    delimiter = "%%"


def campaign_files(
    title: str, pack: str, origin: str | None = None, owner: str | None = None
) -> dict[str, str]:
    """Gives each file's text by its path. The workflows install qmr from `origin`."""
    values = {
        "pack": pack,
        "title": title,
        "name": scalar(title),
        "format": FORMAT,
        "origin": origin or UNKNOWN_ORIGIN,
        "owner": f"@{owner}" if owner else UNKNOWN_OWNER,
    }
    files = {
        _name(template, pack): _Template(template.read_text("utf-8")).substitute(values)
        for template in sorted(_TEMPLATES.rglob("*"))
        if template.is_file()
    }
    return files | {".vscode/entry.schema.json": json.dumps(editor_schema(SYSTEMS[DEFAULT_SYSTEM]))}


def _name(template: Path, pack: str) -> str:
    """Gives the path that a template is written to. Its leading dots are spelt `dot-`."""
    return template.relative_to(_TEMPLATES).as_posix().replace("dot-", ".").replace("PACK", pack)
