"""Writing an edition's files into a folder, and keeping its pictures for the next build."""

import os
from pathlib import Path

from qmr_build.edition.assembly import Edition
from qmr_build.edition.files import write_edition
from qmr_build.publish.output.kept_pictures import KeptPictures
from qmr_build.work import Runner


def write_site(edition: Edition, folder: str, run: Runner, project: Path) -> None:
    kept = KeptPictures(project, edition.site)

    def write(name: str, content: bytes) -> None:
        if picture := edition.site.pictures.get(name):
            kept.add(picture)
        # Not pathlib, which would take a twentieth of a large build.
        path = f"{folder}/{name}"
        os.makedirs(path.rpartition("/")[0], exist_ok=True)  # noqa: PTH103
        with open(path, "wb") as file:  # noqa: PTH123
            file.write(content)

    write_edition(edition, write, run)
    kept.remove_others()
