"""Finds the pack that secrets go in, and makes or mends its pack.yml."""

from pathlib import Path

from qmr_build.authoring.edits.edit import faulty
from qmr_build.authoring.edits.reading import document_in
from qmr_build.authoring.edits.splice import Splicer
from qmr_build.authoring.edits.workspace import Workspace
from qmr_build.authoring.edits.yaml_out import as_document
from qmr_build.authoring.text_file import TextFile
from qmr_build.diagnostics import Source
from qmr_build.load.fields.normalise import normalise
from qmr_build.load.fields.schema import schema
from qmr_build.load.packs import DEFAULT_SYSTEM, FORMAT, SECRET_PACKS
from qmr_build.model import Library, Pack
from qmr_build.model.names import slug
from qmr_build.model.note import PAGES


def secret_folder(space: Workspace, about: Pack | None) -> Path:
    """Gives the folder for secrets that rest on the pack `about`, ready to be written in."""
    if about and about.secret:
        return about.folder
    library, needed = space.library, about if about and about.id != PAGES else None
    fitting = (it for it in library.packs.values() if not needed or it.system == needed.system)
    secret = [it for it in fitting if it.secret and it.is_ours]
    if pack := min(secret, key=lambda it: it.id not in SECRET_PACKS, default=None):
        if needed and needed.id not in library.seen_from(pack.id):
            _require(space, pack, needed)
        return pack.folder
    folder = space.project.content / SECRET_PACKS[0]
    if SECRET_PACKS[0] in library.packs:
        hint = "make a pack for them with `secret: true`, and keep it out of a public repository"
        raise faulty((), "the secret pack is for another game, so it cannot hold this", hint)
    if not space.project.exists(folder / "pack.yml"):
        space.put(folder / "pack.yml", _pack_text(library, needed).encode())
        space.touch()
    return folder


def is_secret_path(library: Library, content: Path, path: Path) -> bool:
    if not path.is_relative_to(content):
        return False
    pack = slug(path.relative_to(content).parts[0])
    return pack in SECRET_PACKS or (pack in library.packs and library.packs[pack].secret)


def _pack_text(library: Library, needed: Pack | None) -> str:
    ours = [it for it in library.packs.values() if it.is_ours and not it.secret]
    game = next((it.system for it in (needed, *ours) if it), DEFAULT_SYSTEM)
    requires = [it.id for it in ours if it.system == game]
    if needed and not any(needed.id in library.seen_from(it) for it in requires):
        requires.append(needed.id)
    fields = {"kind": "pack", "name": "Secrets", "format": FORMAT}
    fields |= {"system": game} if game != DEFAULT_SYSTEM else {}
    return as_document(fields | {"requires": requires, "secret": True}, schema("pack"))


def _require(space: Workspace, pack: Pack, other: Pack) -> None:
    if pack.faults:
        raise faulty((), f"{pack.span.source.name} has an error", "mend that first")
    path = pack.span.source.path
    file = TextFile(path, space.project)
    text = "\n".join(file.source.lines).removesuffix("\n") + "\n"
    document = document_in(Source(path, path.name, text))
    record = normalise(document, schema("pack"))
    new = record.data | {"requires": [*record.data.get("requires", pack.requires), other.id]}
    file.rewrite(Splicer(text, record.spans).spliced(document, record.data, new, schema("pack")))
    space.put(path, file.encoded())
    space.touch()
