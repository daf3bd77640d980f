"""Changing some lines of a person's file, and leaving the others as they were."""

import re
from difflib import SequenceMatcher
from pathlib import Path

from qmr_build.load.files.project import Project
from qmr_build.load.files.source import decode, encoding_of

_LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n|\Z)")


class TextFile:
    def __init__(self, path: Path, project: Project | None = None) -> None:
        """With a `project`, the file is read with any change that is pending there."""
        data = project.read_bytes(path) if project else path.read_bytes()
        self.source = decode(data, path, path.name)
        self._encoding = encoding_of(data)
        text = data.decode(self._encoding)
        self._saved: list[str] = _LINE.findall(text)
        self._newline = next(iter(re.findall(r"\r\n|\r|\n", text)), "\n")
        self._lines = list(self._saved)

    def replace(self, lines: range, text: str) -> None:
        """Replaces some lines, which count from 0 in the file as it was first read."""
        if not lines:
            return
        saved = {self.source.lines[it]: self._saved[it].rstrip("\r\n") for it in lines}
        new = text.removesuffix("\n").split("\n") if text else []
        self._lines[lines.start : lines.stop] = [""] * len(lines)
        self._lines[lines.start] = "".join(saved.get(it, it) + self._newline for it in new)

    def rewrite(self, text: str) -> None:
        """Gives the file a new text. Each line that is the same keeps its bytes and its ending."""
        old, new = self.source.lines, text.removesuffix("\n").split("\n") if text else []
        self._lines = [it + self._newline for it in new]
        for start, first, size in SequenceMatcher(None, old, new, False).get_matching_blocks():
            for step in range(size):
                saved = self._saved[start + step]
                if saved.endswith(("\r", "\n")) or (saved and first + step + 1 == len(new)):
                    self._lines[first + step] = saved

    def substitute(self, old: str, new: str) -> None:
        self._lines = [line.replace(old, new) for line in self._lines]

    @property
    def text(self) -> str:
        return "".join(self._lines)

    def encoded(self) -> bytes:
        return self.text.encode(self._encoding)
