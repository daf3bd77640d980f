"""Says which entries each file of the worker's project has."""

from typing import Any

from qmr_build.compiler import Compiled


def places(compiled: Compiled) -> dict[str, list[dict[str, Any]]]:
    """Gives every file, with its entries. An annotation has the address of what it is about."""
    project, library = compiled.project, compiled.library
    files = (it for it in project.root.rglob("*") if it.is_file())
    found: dict[str, list[dict[str, Any]]] = {project.name_of(it): [] for it in files}
    for entry in library.everything:
        subject = library.annotated(entry) if entry.annotates else None
        found.get(project.name_of(entry.at().source.path), []).append(
            {
                "address": (subject or entry).address,
                "isAnnotation": bool(entry.annotates),
                "uses": [project.name_of(it.file) for it in entry.origin.attachments],
            }
        )
    return found
