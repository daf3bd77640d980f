"""Which of the files beside the notes are published, and why the others are not."""

import os
import posixpath
import re
from dataclasses import dataclass, field, replace
from pathlib import Path, PurePosixPath
from urllib.parse import unquote

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files, InclusionLevel

from qmr_build.diagnostics import Code, Diagnostic, FaultError, Source, error, warning
from qmr_build.edition.frame import SHELL_PATH
from qmr_build.load import codes
from qmr_build.load.files.attachments import is_inert
from qmr_build.load.files.names import folded, is_markdown, is_utf8
from qmr_build.load.files.project import Project
from qmr_build.load.files.source import loosely_decoded
from qmr_build.load.markdown.file import MarkdownFile
from qmr_build.markup.links import is_picture
from qmr_build.markup.marks import HIDES
from qmr_build.model import Library, Note
from qmr_build.model.note import PAGES
from qmr_build.publish.mkdocs.theme import OUR_FILES, names_in
from qmr_build.publish.output.leaks import find_leak
from qmr_build.publish.output.walk import files_in

_OUR_PLACES = re.compile(
    rf"(?:{'|'.join(map(re.escape, OUR_FILES))})(?:/|\Z)|.*/index\.html/|{SHELL_PATH}"
    r"|assets/(?:index\.json|live/|compiler/|[0-9a-f]{12}/|pictures/[0-9a-f]{16}\.)"
)
_HEAD_BYTES = 4096
_FOR_HOSTS = ("CNAME", "robots.txt", "favicon.ico")
_CODE_ENDINGS = (".css", ".js", ".mjs", ".html")
UNPUBLISHED = (InclusionLevel.EXCLUDED, InclusionLevel.DRAFT)


@dataclass
class Selection:
    files: Files
    faults: list[Diagnostic] = field(default_factory=list)


def folder_faults(folder: Path, project: Project) -> list[Diagnostic]:
    """Finds bad links, unreadable files and secrets. Call it before MkDocs follows the links."""
    faults = []
    real = folder.resolve()
    for top, folders, files in os.walk(folder):
        for path in sorted(Path(top, name) for name in folders + files):
            # Editors keep their locks in links that lead nowhere.
            is_lock = path.name.startswith(".") and not os.path.exists(path)  # noqa: PTH110
            try:
                if not is_lock:
                    _check_file(path, real, Source(path, project.name_of(path)))
            except FaultError as fault:
                faults.append(fault.diagnostic)
    if not faults and (leak := find_leak(folder, files_in(folder))):
        path, what = leak
        exposed = error(
            project.at(path),
            f"this is {what}, and it would be published",
            "move it out of this folder; if it was ever pushed, others may have read it",
        )
        faults.append(exposed.under(codes.EXPOSED_SECRETS))
    return faults


def _check_file(path: Path, folder: Path, source: Source) -> None:
    def unreadable(message: str, hint: str = "put the real file or folder here") -> FaultError:
        return FaultError(codes.UNREADABLE_FILE, source.whole_line(), message, hint)

    try:
        if path.is_symlink():
            target = Path(os.path.realpath(path))
            if not target.is_relative_to(folder):
                raise unreadable(f"this is a link to something outside {folder.name}/")
            if not target.exists():
                raise unreadable("this is a link that leads nowhere")
            if any(it.is_symlink() and it.is_dir() for it in target.rglob("*")):
                raise unreadable("this link leads to links to folders, which could go on for ever")
        if path.is_dir():
            return
        if not path.is_file():
            raise unreadable("this is neither a file nor a folder", "remove it")
        path.open("rb").close()
    except OSError as problem:
        message = f"this file cannot be opened: {problem.strerror}"
        raise unreadable(message, "check that you may read it") from None


def select(
    files: Files, theme: Files, config: MkDocsConfig, project: Project, library: Library
) -> Selection:
    """Chooses what to publish of the `files` that MkDocs found in a sound docs_dir.

    Only what is used is published, so nothing goes out that a secret alone needs, or that was left
    lying there. Notes and their pictures are not among these: the site makes its own of them.
    """
    selection, addresses = Selection(Files(theme)), _Addresses()
    for file in theme:
        addresses.claim(file.dest_uri, "a file of the theme")
    own = {
        Path(config.docs_dir).resolve() / file.src_path: file
        for file in files
        if file.src_dir == config.docs_dir and file.inclusion not in UNPUBLISHED
    }
    scripts = {_path_in(str(script)) for script in config.extra_javascript}
    for file in _used(own, config, library):
        path = Path(file.abs_src_path or "")
        blank = Source(path, project.name_of(path))
        try:
            _check_address(file.dest_uri, blank)
            if file.src_uri not in scripts:
                _check_inert(file, blank)
            if other := addresses.claim(file.dest_uri, blank.name):
                message = f"this would be written in the place of {other}, so it is left out"
                raise _LeftOutError(codes.ADDRESS_TAKEN, blank, message, "rename it")
            selection.files.append(file)
        except (FaultError, _LeftOutError) as fault:
            selection.faults.append(fault.diagnostic)
    for note in library.notes:
        try:
            _check_note(note, own, addresses)
        except FaultError as fault:
            selection.faults.append(fault.diagnostic)
    return selection


def _used(own: dict[Path, File], config: MkDocsConfig, library: Library) -> list[File]:
    """Lists the files that a note links to, a host looks for, or the settings lead to."""
    linked = {
        it.file
        for note in library.notes
        for it in note.origin.attachments
        if not is_picture(it.name)
    }
    extras = (*config.extra_css, *config.extra_javascript, config.theme.get("logo"))
    named = {*_FOR_HOSTS, *(_path_in(str(it)) for it in extras if it)}
    others = {path: file for path, file in own.items() if not is_markdown(path.resolve().name)}
    used = [file for path, file in others.items() if path in linked or file.src_uri in named]
    custom = config.theme.custom_dir
    code = [Path(custom, name) for name in names_in(custom)] if custom else []
    code += [Path(file.abs_src_path or "") for file in used if file.src_uri in named]
    for path in (path for path in code if path.suffix in _CODE_ENDINGS):
        text = unquote(path.read_text("utf-8", errors="replace"))
        for other, file in others.items():
            if file not in used and re.search(rf"(?<![\w.-]){re.escape(other.name)}\b", text):
                used.append(file)
                code.append(other)
    return used


def _path_in(address: str) -> str:
    return posixpath.normpath(unquote(re.split("[?#]", address)[0])).lstrip("/")


def _check_note(note: Note, own: dict[Path, File], addresses: "_Addresses") -> None:
    source = note.at().source
    blank = Source(source.path, source.name)
    if note.pack.id == PAGES and source.path not in own:
        message = "MkDocs is set to leave this note out, or to look in another folder"
        hint = "give `docs_dir` and `exclude_docs` plainly in mkdocs.yml, and not from a hook"
        raise FaultError(codes.INVALID_SETTING, blank.whole_line(), message, hint)
    if note.path:
        _check_address(f"{note.path}index.html", blank)
        if other := addresses.claim(f"{note.path}index.html", blank.name):
            message = f"this would be written in the place of {other}"
            raise FaultError(codes.ADDRESS_TAKEN, blank.whole_line(), message, "rename it")


class _LeftOutError(Exception):
    """The site can be built without this file."""

    def __init__(self, code: Code, source: Source, message: str, *hints: str):
        self.diagnostic = warning(source.whole_line(), message, *hints).under(code)


class _Addresses:
    """The site's files and folders, as a disk that ignores letter case would see them."""

    def __init__(self) -> None:
        self._files: dict[str, str] = {}
        self._folders: dict[str, str] = {}

    def claim(self, address: str, owner: str) -> str | None:
        """Takes an address for `owner`, or else gives the owner of what is in the way."""
        name = folded(address)
        folders = [str(folder) for folder in PurePosixPath(name).parents]
        others = [self._folders.get(name), *map(self._files.get, (name, *folders))]
        if other := next(filter(None, others), None):
            return other
        self._files[name] = owner
        self._folders |= dict.fromkeys(folders, owner)
        return None


def _check_address(address: str, blank: Source) -> None:
    if not is_utf8(address):
        message = "this name is not UTF-8, so it gives no address"
        raise FaultError(codes.UNREADABLE_FILE, blank.whole_line(), message, "rename it")
    if _OUR_PLACES.match(folded(address)):
        message = "this has the name of a file that the site makes itself"
        raise FaultError(codes.ADDRESS_TAKEN, blank.whole_line(), message, "rename it")


def _check_inert(file: File, blank: Source) -> None:
    ending, head = blank.path.suffix.lower().removeprefix("."), _head(blank.path)
    if file.src_uri == "CNAME" and re.fullmatch(r"[\w.\s-]*", head):
        return
    if not is_inert(blank.path.name) or (ending != "txt" and re.match(r"[\s\0]*<", head)):
        hints = {
            "svg": "save the picture as PNG or WebP",
            "js": "the GM can list it under `extra_javascript` in mkdocs.yml",
        }
        raise _LeftOutError(
            codes.UNSAFE_CONTENT,
            blank,
            "a browser might run this sort of file, so it is left out",
            hints.get(ending, ""),
            "the GM can publish it from the theme's `custom_dir`",
        )
    if ending == "txt" and MarkdownFile(replace(blank, text=head)).mark & HIDES:
        message = "this starts like a secret note or a draft, so it is left out"
        raise _LeftOutError(codes.INVALID_PAGE, blank, message, "end its name in .md")


def _head(path: Path) -> str:
    with path.open("rb") as file:
        return loosely_decoded(file.read(_HEAD_BYTES))
