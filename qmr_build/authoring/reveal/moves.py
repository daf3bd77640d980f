"""Which files revealing makes, changes and removes. Nothing is written here."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path, PurePosixPath
from urllib.parse import quote, unquote

from qmr_build.authoring.changes import Changes, as_on_disk
from qmr_build.authoring.reveal.rulings import move_rulings
from qmr_build.authoring.reveal.split import Split, split, unmarked
from qmr_build.authoring.text_file import TextFile
from qmr_build.diagnostics import RequestError
from qmr_build.load.files.names import is_markdown
from qmr_build.load.files.notes_folder import SHIPPED_PAGES, notes_folder
from qmr_build.load.files.project import Project, pack_folder
from qmr_build.markup.links import comparable
from qmr_build.model import Attachment, Entry, Library, Note, Pack


@dataclass
class Moves:
    project: Project
    library: Library
    needs_publish_mark: bool
    """Whether a note in pages/ is public only if it says `publish: true`."""
    moved: dict[Entry, Path] = field(default_factory=dict)
    """The file that each will be in."""
    texts: dict[Path, str] = field(default_factory=dict)
    """New files."""
    copies: dict[Path, Path] = field(default_factory=dict)
    """Each new picture, and where it comes from."""
    edited: dict[Path, TextFile] = field(default_factory=dict)
    respelt: dict[str, str] = field(default_factory=dict)
    """Addresses and pictures' names that are written differently afterwards."""
    remarks: list[str] = field(default_factory=list)

    def add(self, entries: Sequence[Entry], packs: dict[Entry, Pack]) -> None:
        """`packs` has the public pack of each entry that leaves a secret one. Notes have none."""
        for entry in entries:
            if entry.pack.secret:
                self._move(entry, packs.get(entry))
            else:
                parts = unmarked(entry, self._added_to(entry))
                self.moved[entry] = entry.at().source.path
                self.file(self.moved[entry]).replace(parts.lines, parts.public)
        self.remarks += move_rulings(self.library, packs, self.file)
        self._readdress(packs)

    def note_changes(self, changes: Changes) -> None:
        for path, original in self.copies.items():
            changes.create(path, original.read_bytes())
        for path, text in self.texts.items():
            if self.project.pending.get(path):
                raise RequestError(f"{self.project.name_of(path)} exists already")
            changes.create(path, text.encode())
        for path, file in self.edited.items():
            changes.replace(path, file.encoded() if file.text.replace("---", "").strip() else None)
        for path in self._unused_pictures():
            changes.replace(path, None)

    def file(self, path: Path) -> TextFile:
        if path not in self.edited:
            self.edited[path] = TextFile(path, self.project)
        return self.edited[path]

    def _added_to(self, entry: Entry) -> dict[str, object]:
        """The properties that it needs in order to be published."""
        return {"publish": True} if self.needs_publish_mark and isinstance(entry, Note) else {}

    def _move(self, entry: Entry, pack: Pack | None) -> None:
        parts, source = split(entry, self._added_to(entry)), entry.at().source.path
        if pack:
            top = pack.folder
            files = pack_folder(pack.id, top, self.project).pictures
            # A Markdown file's name may be the entry's.
            name = source.name if is_markdown(source.name) else f"{entry.id}.yml"
            path = self._free(as_on_disk(top, f"{entry.kind.plural}/{name}"))
        else:
            pages = notes_folder(self.project)
            if pages.top in (SHIPPED_PAGES, self.project.root):
                raise RequestError("there is no folder for notes; set `docs_dir` in mkdocs.yml")
            top, files = pages.top, [it.file for it in pages.attachments]
            path = as_on_disk(top, source.relative_to(entry.pack.folder).as_posix())
        self.moved[entry] = path
        text = parts.public
        for picture in dict.fromkeys(it for it in entry.origin.attachments if not it.private):
            text = self._bring(picture, text, path.parent, files)
        self.texts[path] = text
        self._leave(entry, parts)
        if parts.comments:
            self.remarks.append(
                f"The comments in {self.project.name_of(path)} will be readable in the repository."
                " Read them before you commit."
            )

    def _free(self, path: Path) -> Path:
        """Numbers a YAML file's name if another entry's file has it."""
        names = (path.with_stem(f"{path.stem}-{it}") if it > 1 else path for it in count(1))
        free = (it for it in names if not self.project.exists(it) and it not in self.texts)
        return path if is_markdown(path.name) else next(free)

    def _leave(self, entry: Entry, parts: Split) -> None:
        source, lines, secret = entry.at().source, parts.lines, parts.secret
        left = left_path(entry)
        if isinstance(entry, Note) and secret:
            self.texts[left], secret = secret, ""
        elif not secret and lines.start and source.lines[lines.start - 1].rstrip() == "---":
            lines = range(lines.start - 1, lines.stop)
        self.file(source.path).replace(lines, secret)
        if parts.secret:
            self.remarks.append(
                f"What is still secret of {entry.name} is in {self.project.name_of(left)}."
            )

    def _bring(self, picture: Attachment, text: str, folder: Path, there: Sequence[Path]) -> str:
        """Copy it beside the entry, under a name that no file there has. Gives the entry's text."""
        data = picture.file.read_bytes()
        steps = picture.name.split("/")
        # Only the folders that the entry names: any others may be called something secret.
        endings = ["/".join(steps[it:]) for it in range(len(steps))]
        written = PurePosixPath(next((it for it in endings if _names(text, it)), steps[-1]))
        sources = {it: it for it in there} | self.copies
        for number in count(1):
            name = written.with_stem(f"{written.stem}-{number}") if number > 1 else written
            alike = [it for it in sources if comparable(it.name) == comparable(name.name)]
            if not alike:
                self.copies[as_on_disk(folder, str(name))] = picture.file
                break
            is_found = len(alike) == 1 and alike[0].as_posix().endswith(f"/{name}")
            if is_found and alike[0] in there and self.project.read_bytes(alike[0]) == data:
                break
            if self.copies.get(folder / name) == picture.file:
                break
        for old, new in (str(written), str(name)), (quote(str(written)), quote(str(name))):
            if old != new:
                self.respelt[old] = new
                text = respelt(text, {old: new})
        return text

    def _readdress(self, packs: dict[Entry, Pack]) -> None:
        """A reference that spells out the secret pack is given the public one."""
        for writer in self.library.everything:
            for ref in writer.origin.references:
                pack, *rest = ref.text.split("/")
                target = self.library.resolve(ref)
                if target and target in packs and len(rest) == 2 and pack:
                    self.respelt[ref.text] = new = "/".join([packs[target].id, *rest])
                    self.file(ref.span.source.path).substitute(ref.text, new)
                    for path, text in self.texts.items():
                        self.texts[path] = text.replace(ref.text, new)

    def _unused_pictures(self) -> list[Path]:
        """Those that nothing secret names any longer, not even a draft or a comment."""
        unused = []
        for pack in {entry.pack for entry in self.moved if entry.pack.secret}:
            top = pack.folder
            leaving = {
                it.file
                for entry in self.moved
                for it in entry.origin.attachments
                if entry.pack is pack and not it.private
            }
            folder = pack_folder(pack.id, top, self.project)
            files = [folder.pack_file, *folder.files] if leaving else []
            texts = [(self.edited.get(it) or TextFile(it, self.project)).text for it in files]
            texts += [text for path, text in self.texts.items() if path.is_relative_to(top)]
            unused += [it for it in leaving if not _names("\n".join(texts), it.name)]
        return unused


def left_path(entry: Entry) -> Path:
    """Gives the file that keeps the secret parts of something revealed from a secret pack."""
    path = entry.at().source.path
    # Under its old name, a note would take the links that are meant for the public one.
    return path.with_stem(f"{path.stem} (GM)") if isinstance(entry, Note) else path


def _names(text: str, file: str) -> bool:
    return comparable(file) in comparable(unquote(text).replace("\\", "/"))


def respelt(text: str, spellings: dict[str, str]) -> str:
    for old, new in spellings.items():
        spelt = r"\s+".join(map(re.escape, old.split()))
        pieces = re.split(rf"(?<![\w-]){spelt}(?![\w-])", text, flags=re.IGNORECASE)
        text = new.join(pieces)
    return text
