"""Says which entries each file of the worker's project has."""

from typing import Any

from qmr_build.compiler import Compiled


def places(compiled: Compiled) -> dict[str, list[dict[str, Any]]]:
    """Gives every file, with its entries. An annotation has the address of what it is about.

    A pack.yml that uses a picture is listed as if it had one entry, at the address of the pack.
    """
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
    for pack in (it for it in library.packs.values() if it.attachments):
        uses = [project.name_of(it.file) for it in pack.attachments]
        found.get(project.name_of(pack.span.source.path), []).append(
            {"address": f"packs/{pack.id}", "isAnnotation": False, "uses": uses}
        )
    return found
