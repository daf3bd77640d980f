"""A project with the changes that edits have made so far, none of which is written."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from hashlib import sha256
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from qmr_build.authoring.edits.edit import Subject
from qmr_build.authoring.edits.entry_text import EntryText
from qmr_build.authoring.text_file import TextFile
from qmr_build.compiler import Compiled, Compiler
from qmr_build.diagnostics import RequestError
from qmr_build.load.files.notes_folder import SHIPPED_PAGES, notes_folder
from qmr_build.load.files.project import Pending
from qmr_build.markup.links import is_picture
from qmr_build.model import Entry


class Workspace:
    def __init__(self, original: Compiler) -> None:
        """It starts with all that `original` has read, and then reads only what changes."""
        self._pending: dict[Path, bytes | Path | None] = {}
        self.compiler = original.with_pending(self._pending)
        self.project = self.compiler.project
        self.changed: list[Path] = []
        """Each file that has been changed, as often as it has been."""

    def start(self, base: Compiled) -> None:
        """Drops every change. `base` is the project as its files have it."""
        self._pending.clear()
        self.base, self.library, self.changed = base, base.library, []
        self._unread: set[Path | Subject] = set()
        self._is_stale = False
        self.__dict__.pop("notes_folder", None)

    @cached_property
    def notes_folder(self) -> Path | None:
        top = notes_folder(self.project).top
        return None if top in (SHIPPED_PAGES, self.project.root) else top

    def refresh(self, *needed: Path | Subject) -> bool:
        """Reads the library again if it may be wrong about these, or with none about anything."""
        is_stale = self._is_stale or bool(self._unread.intersection(needed or self._unread))
        if is_stale:
            self.library, self._unread, self._is_stale = self.compiler.read(), set(), False
        return is_stale

    def touch(self, *subjects: Subject) -> None:
        """Notes the entries that have changed. With none, anything may have."""
        self._unread.update(subjects)
        self._is_stale |= not subjects

    def compile(self) -> Compiled:
        compiled = self.compiler.compile() if self._pending else self.base
        self.library, self._unread, self._is_stale = compiled.library, set(), False
        return compiled

    def compile_with(self, more: Pending) -> Compiled:
        with self.trial(keeps=False):
            self._pending.update(more)
            return self.compiler.compile()

    @contextmanager
    def trial(self, *, keeps: bool = True) -> Iterator[None]:
        """Undoes the block's changes if it raises anything, or if they are not to be kept."""
        pending, changed, library = dict(self._pending), len(self.changed), self.library
        try:
            yield
        except BaseException:
            keeps = False
            raise
        finally:
            if not keeps and pending != self._pending:
                self._pending.clear()
                self._pending.update(pending)
                del self.changed[changed:]
                self._is_stale |= self.library is not library

    def put(self, path: Path, content: bytes | None) -> None:
        """Changes a file, or with None removes it."""
        # A picture that is new is known to the library by where it waits.
        path = next((it for it, held in self._pending.items() if held == path), path)
        if path.resolve() != path or not path.is_relative_to(self.project.root):
            raise RequestError(f"{self.project.name_of(path)} is a link, or is outside the project")
        is_new_picture = content is not None and is_picture(path.name)
        self._pending[path] = self._held(path, content or b"") if is_new_picture else content
        if content is None and not path.exists():
            del self._pending[path]
        self._unread.add(path)
        self.changed.append(path)

    def rewrite(self, old: EntryText, text: str) -> None:
        """Replaces an entry's lines. A file that is left with nothing in it is removed."""
        if text == old.text:
            return
        file, (start, stop) = TextFile(old.path, self.project), (old.lines.start, old.lines.stop)
        lines = [f"{it}\n" for it in file.source.lines[: -1 if not file.source.lines[-1] else None]]
        if not text:
            rules = [at for at, it in enumerate(lines) if it.rstrip() == "---"]
            if start - 1 in rules:
                start -= 1
                stop += "".join(lines[stop : stop + 1]) == "\n"
            elif rule := next((it for it in rules if it >= stop), 0):
                stop = stop if "".join(lines[stop:rule]).strip() else rule + 1
        file.rewrite("".join([*lines[:start], text, *lines[stop:]]))
        self.put(old.path, file.encoded() if file.text.replace("---", "").strip() else None)

    def free(self, path: Path, gap: str = "-") -> Path:
        """Numbers a new file's name, if it is taken."""
        names = (path.with_stem(f"{path.stem}{gap}{it}") if it > 1 else path for it in count(1))
        return next(it for it in names if not self.project.exists(it))

    def current(self, entry: Entry) -> bool:
        """Whether an entry and its annotations are still as the library has them."""
        parts = (entry, *self.library.annotations(entry))
        return not self.refresh(*(it.at().source.path for it in parts))

    def files(self) -> dict[Path, bytes | None]:
        """Gives each file that differs from the one on disk."""
        contents = {
            path: it.read_bytes() if isinstance(it, Path) else it
            for path, it in self._pending.items()
        }
        return {
            path: it
            for path, it in sorted(contents.items())
            if it != (path.read_bytes() if path.is_file() else None)
        }

    @cached_property
    def _scratch(self) -> TemporaryDirectory[str]:
        return TemporaryDirectory(prefix="qmr-pictures-")

    def _held(self, path: Path, content: bytes) -> Path:
        """Puts a picture in a scratch folder, since pictures are opened by their paths."""
        digest = sha256(bytes(path) + content).hexdigest()
        file = Path(self._scratch.name, digest, path.name)
        if not file.exists():
            file.parent.mkdir(exist_ok=True)
            file.write_bytes(content)
        return file
