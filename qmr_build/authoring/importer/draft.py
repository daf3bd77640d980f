"""One pasted block as an entry, with whatever could not be placed."""

import re
import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from qmr_build.authoring.files import as_yaml, comment
from qmr_build.authoring.importer.blocks import LISTS, SMALL_WORDS, Block
from qmr_build.authoring.importer.lists import split_list
from qmr_build.authoring.importer.pieces import Piece
from qmr_build.load.normalise import MINUS_SIGNS
from qmr_build.model.names import key
from qmr_build.systems.qmr.notation import split
from qmr_build.systems.qmr.ranks import Rank

_ORDER = ("race", "level", "virtue", "vice", "fortune", "favour", *LISTS, "description")
_SHEET_ONLY = ("level", "virtue", "vice", "favour")
_NOTE = re.compile(
    r"(?P<name>.{1,60}?)\*? ?(?::| [-–—]| means(?: that)?|(?= (?:covers|lets|is) )) ?(?P<text>.+)"
)
_OPEN = re.compile(r"\b(pick|choose|specify) one\b", re.IGNORECASE)


@dataclass
class Draft:
    line: int
    kind: str
    name: str = ""
    fields: dict[str, Any] = field(default_factory=dict)
    unplaced: list[str] = field(default_factory=list)
    remarks: list[tuple[int, str]] = field(default_factory=list)
    """What to tell whoever pasted it, by line."""

    @classmethod
    def of(cls, block: Block) -> "Draft":
        draft = cls(
            block.line, "character" if "race" in block.fields else "creature", block.name or ""
        )
        loose = [*block.before, Piece(0, "")]
        prose = _paragraphs([*block.intro, Piece(0, ""), *block.fields.get("description", [])])
        if text := "\n\n".join(
            textwrap.fill(words, 96, break_on_hyphens=False, break_long_words=False)
            for _, words in prose
        ):
            draft.fields["description"] = text + "\n" * ("\n" in text)
        for label, run in block.fields.items():
            if label in LISTS:
                loose += draft._take_list(label, run)
            elif label == "notes":
                loose += run
            elif label != "description":
                loose += draft._take_value(label, run)
            loose.append(Piece(0, ""))
        for line, words in _paragraphs(loose):
            if not draft._take_note(words):
                draft._leave(line, words)
        draft._settle_name()
        draft.remarks.sort()
        return draft

    def as_file(self) -> str:
        fields = {
            name: self.fields[name] for name in _ORDER if self.fields.get(name) not in (None, [])
        }
        for name in fields.keys() & LISTS:
            fields[name] = [item if len(item) > 1 else item["quality"] for item in fields[name]]
        left = (
            "\n" + comment(["Not placed by the import:", *self.unplaced]) if self.unplaced else ""
        )
        return as_yaml({"kind": self.kind, "name": self.name} | fields) + left

    def _settle_name(self) -> None:
        if self.name.isupper():
            self.name = " ".join(
                word if place and word in SMALL_WORDS else word.capitalize()
                for place, word in enumerate(self.name.lower().split())
            )
        if not self.name:
            self.name = f"Unnamed {self.kind} from line {self.line}"
            self.remarks.append((self.line, "no name was found above this stat block"))

    def _leave(self, line: int, words: str) -> None:
        self.unplaced.append(words)
        self.remarks.append((line, f"could not place “{words}”, so it is kept as a comment"))

    def _take_list(self, label: str, run: list[Piece]) -> list[Piece]:
        items, rest = split_list(run)
        for item in items:
            parts = split(item)
            if not parts.rank and label == "weaknesses" and item.istitle() and key(item) != "none":
                item, parts = f"Poor {item}", split(f"Poor {item}")
            if not (parts.rank and parts.name):
                if key(item) != "none":
                    self._leave(run[0].line, item)
                continue
            if "," in parts.name:
                self.remarks.append((run[0].line, f"read “{parts.name}” as one Quality"))
            is_open = self.kind == "creature" and label != "props" and _OPEN.search(item)
            where = "weaknesses" if label == "strengths" and parts.rank is Rank.POOR else label
            self.fields.setdefault(where, []).append(
                {"quality": item} | ({"open": True} if is_open else {})
            )
        return rest

    def _take_value(self, label: str, run: list[Piece]) -> list[Piece]:
        # The value may have been wrapped onto the next line, whole or in part.
        wraps = (
            len(run) > 1
            and not run[1].bullet
            and (not run[0].text or len(run[1].text.split()) <= 3)
        )
        taken = 2 if wraps and (not run[0].text or label not in ("level", "fortune", "name")) else 1
        value, rest = " ".join(piece.text for piece in run[:taken]).strip(" ,;."), ""
        if label == "name":
            self.name = value
        elif label in _SHEET_ONLY and self.kind != "character":
            rest = value
        elif label in ("level", "fortune"):
            number = re.match(r"\d{1,4}\b", value)
            self.fields[label] = int(number[0]) if number else None
            rest = value[number.end() :] if number else value
        elif label == "favour":
            rest = self._take_favour(value)
        elif label == "race":
            self.fields[label] = value.partition("(")[0].strip()
            rest = value.removeprefix(self.fields[label])
        else:
            self.fields[label] = value
        if rest.strip():
            self._leave(run[0].line, f"{label.capitalize()}: {value}")
        return run[taken:]

    def _take_favour(self, value: str) -> str:
        rest = ""
        for part in re.split("[,;]", value):
            pair = re.fullmatch(r" ?(.{1,80}?):? \(?([-+]?\d{1,3})\)?", part.translate(MINUS_SIGNS))
            if pair:
                self.fields.setdefault("favour", {})[pair[1]] = int(pair[2])
            else:
                rest += part
        return rest

    def _take_note(self, words: str) -> bool:
        """`Grasping Roots: they hold on` is about the Quality of that name."""
        note = _NOTE.match(words)
        items = (item for name in LISTS for item in self.fields.get(name, ()))
        for item in items if note else ():
            if (
                note
                and key(split(item["quality"]).name) == key(note["name"])
                and "note" not in item
            ):
                item["note"] = note["text"][0].upper() + note["text"][1:]
                return True
        return False


def _paragraphs(run: Sequence[Piece]) -> Iterator[tuple[int, str]]:
    """Wrapped lines joined up again, each paragraph with the line that it starts on."""
    lines: list[Piece] = []
    for piece in (*run, Piece(0, "")):
        after_a_sentence = lines and lines[-1].text.endswith(".")
        if lines and (
            not piece.text
            or piece.bullet
            or (after_a_sentence and _NOTE.match(piece.text[:70]) and ": " in piece.text[:40])
        ):
            yield lines[0].line, " ".join(line.text for line in lines)
            lines = []
        if piece.text:
            lines.append(piece)
