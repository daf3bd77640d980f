"""Where each note and attachment goes in the folder, and how a link names it."""

import posixpath
import re
from pathlib import Path

from qmr_build.diagnostics.wording import printable
from qmr_build.markup.links import is_picture
from qmr_build.model import Attachment, Entry, Library, Note
from qmr_build.render.listing import sections
from qmr_build.render.pictures import published
from qmr_build.render.selection import Selection
from qmr_build.render.vault.names import Paths

# A link's label has no escapes, so each mark that could end or upset it gets a stand-in.
_LABEL_MARKS = str.maketrans("[]|\\`<>", "()//'‹›")
_NOT_IN_ANCHOR = re.compile(r"[#|^\[\]\\:%`<>$*=~]")
_LONGEST_LABEL = 250


class Layout:
    def __init__(self, library: Library, chosen: Selection) -> None:
        self._paths = Paths()
        self.contents = self._paths.claim((), "Contents", ".md")
        self.notes: dict[Entry, str] = {}
        """The path of each exported entry's note."""
        self.attachments: dict[str, bytes] = {}
        """The content of each other file that has been asked for, by its path."""
        self._copies: dict[Path, str] = {}
        places: list[tuple[Entry, tuple[str, ...]]] = [
            (it, (section.title,)) for section in sections(library) for it in section.entries
        ]
        places += [(it, ("Notes", *it.folder)) for it in library.notes]
        # Of two with one name, the one less likely to come or go keeps it.
        places.sort(key=lambda it: (it[0].secret, not it[0].pack.shipped))
        for entry, folders in (it for it in places if it[0] in chosen.entries):
            name = entry.file[-1] if isinstance(entry, Note) else entry.name
            qualifiers = entry.kind.name, f"{entry.kind.name}, {entry.pack.name}"
            self.notes[entry] = self._paths.claim(folders, name, ".md", qualifiers)

    def attach(self, name: str, ending: str, content: bytes) -> str:
        """Adds a file to the folder, and gives its path."""
        path = self._paths.claim(("Attachments",), name, ending)
        self.attachments[path] = content
        return path

    def copy(self, file: Attachment, owner: str) -> str:
        """Adds a file, once. As on the site, a picture loses its metadata and its own name."""
        if file.file not in self._copies:
            if is_picture(file.name):
                path = self.attach(owner, ".webp", published(file.file).content)
            else:
                stem, ending = posixpath.splitext(posixpath.basename(file.name))
                path = self.attach(stem, re.sub(r"[^\w.]", "", ending), file.file.read_bytes())
            self._copies[file.file] = path
        return self._copies[file.file]


def wikilink(path: str, label: str = "", place: str = "") -> str:
    """Writes a link to a file, or to a heading or a `^block` of it.

    It names the file's folder too, so that a reader's own note of that name is not found instead.
    """
    words = " ".join(printable(label).translate(_LABEL_MARKS).split())[:_LONGEST_LABEL]
    words = re.sub("%+", "%", words)
    return f"[[{path.removesuffix('.md')}{'#' * bool(place)}{place}{'|' * bool(words)}{words}]]"


def anchor(heading: str) -> str:
    """Gives what a link calls a heading. Obsidian reads punctuation in either as spaces."""
    return " ".join(_NOT_IN_ANCHOR.sub(" ", heading).split())
