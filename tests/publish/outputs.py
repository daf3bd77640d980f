"""A project with secrets, and ways to look for them."""

import json
import os
from pathlib import Path

from qmr_build.publish.output.marker import MARKER

# Every secret has this word in it.
HUSH = "zzyzx"
CONFIG = "site_name: T\nsite_dir: build/site\ndocs_dir: pages\ntheme: material\nplugins: [qmr]\n"


def add_secrets(project):
    project.add("eel.yml", "kind: creature\nname: Eel\ngm_notes: It serves Zzyzx.")
    project.add("king.yml", "kind: creature\nname: Zzyzx King\nsecret: true")
    project.write("mkdocs.yml", CONFIG)
    project.write("pages/about.md", "# About")
    return project


def traces(folder):
    """In files, in their names and in the names of folders, wherever links lead."""
    paths = (
        Path(top, name)
        for top, folders, files in os.walk(folder, followlinks=True)
        for name in folders + files
    )
    return sorted(
        name
        for path in paths
        if HUSH in (name := path.relative_to(folder).as_posix())
        or (path.is_file() and HUSH.encode() in path.read_bytes().lower())
    )


def leftovers(folder):
    return sorted(folder.rglob(".*.qmr-*"))


def as_first_version(site):
    """Its marker was a plain list."""
    marker = json.loads((site / MARKER).read_bytes())
    files = marker["files"] if isinstance(marker, dict) else marker
    (site / MARKER).write_text(json.dumps(files))
