"""Changing some lines of a person's file, and leaving every other byte as it was."""

import codecs
import re
from pathlib import Path

from qmr_build.load.files.source import encoding_of, read_source

_LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n|\Z)")
_BYTE_ORDER_MARK = "\ufeff"


class TextFile:
    def __init__(self, path: Path) -> None:
        self.source = read_source(path, path.name)
        data = path.read_bytes()
        self._encoding = encoding_of(data).removesuffix("-sig")
        if self._encoding in ("utf-16", "utf-32"):
            self._encoding += "-le" if data.startswith(codecs.BOM_UTF16_LE) else "-be"
        text = data.decode(self._encoding)
        self._mark = _BYTE_ORDER_MARK if text.startswith(_BYTE_ORDER_MARK) else ""
        self._saved: list[str] = _LINE.findall(text.removeprefix(self._mark))
        self._newline = next(iter(re.findall(r"\r\n|\r|\n", text)), "\n")
        self._lines = list(self._saved)

    def replace(self, lines: range, text: str) -> None:
        """`lines` count from 0 in the file as it was read, whatever has been replaced since."""
        if not lines:
            return
        saved = {self.source.lines[it]: self._saved[it].rstrip("\r\n") for it in lines}
        new = text.removesuffix("\n").split("\n") if text else []
        self._lines[lines.start : lines.stop] = [""] * len(lines)
        self._lines[lines.start] = "".join(saved.get(it, it) + self._newline for it in new)

    def substitute(self, old: str, new: str) -> None:
        self._lines = [line.replace(old, new) for line in self._lines]

    @property
    def text(self) -> str:
        return "".join(self._lines)

    def encoded(self) -> bytes:
        return (self._mark + self.text).encode(self._encoding)
