"""Hides files for where they lie: in a secret folder, or unmarked among notes that are marked."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from qmr_build.diagnostics import FaultError
from qmr_build.diagnostics.wording import count
from qmr_build.load.files.names import is_markdown, name_as_text
from qmr_build.load.files.notes_folder import PUBLISH_UNMARKED, NotesFolder
from qmr_build.load.files.project import PackFolder, Project
from qmr_build.load.loaded import Loaded
from qmr_build.load.markdown.file import MarkdownFile
from qmr_build.load.packs import SECRET_PACKS
from qmr_build.markup.hidden import may_hide
from qmr_build.markup.marks import HIDES, Mark, introduces_gms_part, is_gms_title
from qmr_build.model import Pack
from qmr_build.model.names import key

_FOLDERS_OWN = ("index", "readme")


@dataclass
class HiddenPlaces:
    """The files and folders of a project whose very names are not for the players."""

    paths: set[Path] = field(default_factory=set)
    needs_publish_mark: bool = False
    """Whether some notes are marked for publishing, so that the unmarked ones are left out."""

    def outermost(self, path: Path) -> Path | None:
        """The hidden folder that a path is in, or the path itself if only that is hidden."""
        if not self.paths:
            return None
        return next((it for it in (*reversed(path.parents), path) if it in self.paths), None)


def hide_by_place(
    project: Project,
    files: dict[Path, Loaded],
    packs: Mapping[str, Pack],
    folders: Mapping[str, PackFolder],
    pages: NotesFolder,
) -> tuple[HiddenPlaces, list[str]]:
    """Replaces what each such file gave in `files`. Gives all that is hidden, and any notices."""
    secret_packs = {*SECRET_PACKS, *(it.id for it in packs.values() if it.secret)}
    hidden = HiddenPlaces({it.path for it in folders.values() if it.id in secret_packs})
    # A folder's mark holds even if the settings leave its own note out.
    excluded = {it: _mark_in(it, project) for it in pages.excluded if _may_be_folders_own(it)}
    groups = [(it.path, it.files) for it in folders.values() if it.id in packs]
    for top, paths in (*groups, (pages.top, pages.notes)):
        is_pack = top is not pages.top
        marks = {it: files[it].mark for it in paths} | ({} if is_pack else excluded)
        secret = HiddenPlaces(_secret_places(top, marks, is_pack=is_pack))
        hidden.paths |= secret.paths
        for path in filter(secret.outermost, paths) if secret.paths else ():
            entries = [replace(it, secret=True) for it in files[path].entries]
            files[path] = replace(files[path], entries=entries, mark=marks[path] | Mark.SECRET)
    has_chosen = any(Mark.PUBLISH in files[it].mark for it in pages.notes)
    hidden.needs_publish_mark = has_chosen and not pages.publishes_unmarked
    unmarked = [it for it in pages.notes if hidden.needs_publish_mark and not files[it].mark]
    files |= dict.fromkeys(unmarked, Loaded(mark=Mark.DRAFT))
    hidden.paths.update(pages.excluded, (path for path, it in files.items() if it.mark & HIDES))
    notice = (
        f"Left out {count(len(unmarked), 'note')} without `publish: true`, since others have it."
        f" To publish them too, write `extra: {{{PUBLISH_UNMARKED}: true}}` in mkdocs.yml."
    )
    return hidden, [notice] if unmarked else []


def _secret_places(top: Path, marks: Mapping[Path, Mark], *, is_pack: bool) -> set[Path]:
    """The files and folders under `top` that are secret by their names, or by a folder's own note.

    `marks` has each file there, with what it says of itself.
    """
    folders = {it for parent in {path.parent for path in marks} for it in _up_to(top, parent)}
    found = {it for it in folders if is_gms_title(name_as_text(it.name))}
    for path, mark in marks.items():
        if _is_named_for_gm(path.name):
            found.add(path)
        if Mark.SECRET in mark and is_markdown(path.name):
            # The note at the top of pages/ is the home page, and is not about the others.
            found.update(it for it in (*folders, *[top] * is_pack) if _is_about(path, it))
    return found


def _is_about(note: Path, folder: Path) -> bool:
    """Whether a note is a folder's own: its index, or one of the same name inside or beside it."""
    if folder not in (note.parent, note.parent / folder.name):
        return False
    name = key(name_as_text(note.stem))
    is_index = name in _FOLDERS_OWN and folder == note.parent
    return is_index or name == key(name_as_text(folder.name))


def _may_be_folders_own(note: Path) -> bool:
    return _is_about(note, note.parent) or note.with_suffix("").is_dir()


def _mark_in(note: Path, project: Project) -> Mark:
    try:
        return MarkdownFile(project.read(note)).mark
    except FaultError:
        return Mark.SECRET


def _is_named_for_gm(name: str) -> bool:
    if not may_hide(name):
        return False
    stem = name_as_text(name).rpartition(".")[0]
    # `qmr new` names a file after its entry, and there may be a Weakness called Secret.
    return (
        is_gms_title(stem) if is_markdown(name) else introduces_gms_part(stem) and stem != "secret"
    )


def _up_to(top: Path, folder: Path) -> Iterable[Path]:
    return (it for it in (folder, *folder.parents) if top in it.parents)
