"""A campaign that lives on a device, and is compiled there in place of the site's own project."""

import re
import shutil
from pathlib import Path
from typing import Any

from qmr_build.compiler import Compiled
from qmr_build.edition.files import Write
from qmr_build.edition.frame import Fingerprint, Frame
from qmr_build.edition.source import own_notes
from qmr_build.init.files import campaign_files
from qmr_build.load.files.names import is_markdown
from qmr_build.load.files.notes_folder import SHIPPED_PAGES, notes_folder
from qmr_build.load.files.settings_file import read_settings_file
from qmr_build.load.loader import from_shipped_packs
from qmr_build.markup.links import is_picture
from qmr_build.model import Library
from qmr_build.shipped import SHIPPED_PACKS

_SECRETS = "content/secrets/"
_REPOSITORY = re.compile(r"(https://[\w.-]+/[\w.-]+/[\w.-]+?)(?:\.git)?/new/", re.ASCII)


def new_files(name: str, pack: str, site: Frame) -> dict[str, bytes]:
    """Gives the files that `qmr init` makes. They install qmr from the site's own repository."""
    repository = _REPOSITORY.match(site.new_file_url or "")
    files = campaign_files(name, pack, f"{repository[1]}.git" if repository else None)
    return {path: text.encode() for path, text in files.items()}


def ship_packs(content: Path) -> None:
    """Makes the reference site's own packs the shipped ones, as they are for any campaign."""
    for pack in list(content.iterdir()):
        shutil.rmtree(SHIPPED_PACKS / pack.name, ignore_errors=True)
        pack.rename(SHIPPED_PACKS / pack.name)
        from_shipped_packs.clear()


def frame_for(name: str, site: Frame) -> Frame:
    """Gives the site's frame under a campaign's name, with no repository to lead to."""
    return Frame.from_data(site.as_data() | {"name": name, "new_file_url": None})


def with_attachments(frame: Frame, library: Library, write: Write) -> Frame:
    """Writes the notes' attachments, as MkDocs would, and gives a frame that lists them."""
    listed = dict(frame.fingerprints)
    for file in (it for note in own_notes(library) for it in note.origin.attachments):
        if not is_picture(file.name) and file.name not in listed:
            content = file.file.read_bytes()
            write(file.name, content)
            listed[file.name] = Fingerprint.of(content)
    return Frame.from_data(frame.as_data() | {"fingerprints": listed})


def facts(compiled: Compiled) -> dict[str, Any]:
    """Describes a project that has no errors, as `CampaignFacts` in compiler.js says."""
    project, library, public = compiled.project, compiled.library, compiled.public
    packs = [it for it in public.packs.values() if it.is_ours]
    file = project.settings_file
    name = read_settings_file(project, file).values.get("site_name") if file else None
    shown = {it.at() for it in public.everything}
    own = [it for it in library.everything if not it.pack.shipped]
    secret = (it for it in own if it.origin.has_secret_parts or it.at() not in shown)
    secret_files = {it.at().source.name for it in secret}
    # A draft is never read as a note, and so is in neither library.
    read = {it.at().source.name for it in own}
    tops = {project.content, notes_folder(project).top} - {SHIPPED_PAGES}
    files = (it for top in tops for it in project.files_in(top, top.rglob("*.md")))
    notes = (project.name_of(it) for it in files if is_markdown(it.name))
    secret_files.update(it for it in notes if it not in read)
    return {
        "name": str(name or next((it.name for it in packs), "Campaign")),
        "packs": [{"id": it.id, "name": it.name, "system": it.system} for it in packs],
        "hasSecrets": bool(secret_files),
        "mixedFiles": sorted(it for it in secret_files if not it.startswith(_SECRETS)),
    }
