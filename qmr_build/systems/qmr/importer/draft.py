"""One pasted block as an entry, with whatever could not be placed."""

import re
import textwrap
from collections.abc import Iterator, Sequence
from typing import Any

from qmr_build.importer.draft import Draft
from qmr_build.importer.unclear import UnclearError, quoted
from qmr_build.load.fields.normalise import MINUS_SIGNS
from qmr_build.model.names import key
from qmr_build.systems.qmr.importer.blocks import LISTS, Block, Field
from qmr_build.systems.qmr.importer.headings import SMALL_WORDS
from qmr_build.systems.qmr.importer.pieces import BLANK, Piece
from qmr_build.systems.qmr.importer.qualities import read_list
from qmr_build.systems.qmr.notation.parts import split
from qmr_build.systems.qmr.notation.ranks import Rank

_SHEET_ONLY = ("level", "virtue", "vice", "favour")
_NOTE = re.compile(
    r"(?P<name>.{1,60}?)\*? ?(?::| [-–—]| means(?: that)?|(?= (?:covers|lets|is) )) ?(?P<text>.+)"
)
_OPEN = re.compile(r"\b(pick|choose|specify) one\b", re.IGNORECASE)


class BlockDraft(Draft):
    order = (
        *("secret", "summary", "tags", "race", "level", "virtue", "vice", "fortune", "favour"),
        *(*LISTS, "description", "gm_notes"),
    )

    @classmethod
    def of(cls, block: Block) -> "BlockDraft":
        if block.doubt:
            raise UnclearError(*block.doubt)
        if not block.name:
            why = "no name was found above these Qualities. Add a line such as `Name: Fen Cat`"
            raise UnclearError(block.fields[0].line if block.fields else block.line, why)
        draft = cls(block.line, "character" if block.has("race") else "creature", _name(block.name))
        if text := "\n\n".join(
            textwrap.fill(words, 96, break_on_hyphens=False, break_long_words=False)
            for _, words in _paragraphs(block.prose)
        ):
            draft.fields["description"] = text + "\n" * ("\n" in text)
        for it in block.fields:
            if it.label.field in LISTS:
                draft._take_list(it)
            elif it.label.field not in ("name", "description", "notes"):
                draft._take_value(it)
        if not draft.fields.keys() & LISTS:
            raise UnclearError(block.line, "none of its Qualities has a rank, as in `Good Stealth`")
        for line, words in _paragraphs(block.loose):
            if not draft._take_note(words):
                draft.leave(line, words)
        draft.remarks += [
            *(
                (it.line, f"left out {quoted(it.text)} as a page's number or title")
                for it in block.page_numbers
            ),
            *((it.line, f"read {quoted(it.text)} as the end of a Quality") for it in block.guesses),
        ]
        return draft

    def written_fields(self) -> dict[str, Any]:
        """Shortens each Quality that has nothing but its text to one line."""
        fields = super().written_fields()
        for name in fields.keys() & LISTS:
            fields[name] = [item if len(item) > 1 else item["quality"] for item in fields[name]]
        return fields

    def _take_list(self, written: Field) -> None:
        label = written.label
        qualities, left = read_list(label, written.line, written.text)
        is_tidy = not left or (len(qualities) > 1 and all(it.endswith(".") for it in left))
        if not (
            written.is_labelled or (is_tidy and any(it.rank is not Rank.POOR for it in qualities))
        ):
            why = "these ranks may be only part of a sentence. Put `Strengths:` before a list"
            raise UnclearError(written.line, why)
        for words in left:
            self.leave(written.line, words if qualities else f"{label.words}: {words}")
        for it in qualities:
            where = label.field
            if where == "weaknesses" and it.rank is not Rank.POOR:
                why = f"{quoted(it.text)} is among the Weaknesses, but is not Poor"
                raise UnclearError(written.line, why)
            is_open = self.kind == "creature" and where != "props" and _OPEN.search(it.text)
            where = "weaknesses" if where == "strengths" and it.rank is Rank.POOR else where
            self.fields.setdefault(where, []).append(
                {"quality": it.text}
                | ({"open": True} if is_open else {})
                | ({"note": it.note} if it.note else {})
            )

    def _take_value(self, written: Field) -> None:
        label, value, rest = written.label.field, written.text.strip(" ,;."), ""
        if label in _SHEET_ONLY and self.kind != "character":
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
            self.leave(written.line, f"{label.capitalize()}: {value}")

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
        """Gives words such as `Grasping Roots: they hold on` to the Quality that they name."""
        if not (note := _NOTE.match(words)):
            return False
        for item in (item for name in LISTS for item in self.fields.get(name, ())):
            if "note" not in item and key(split(item["quality"]).name) == key(note["name"]):
                item["note"] = note["text"][0].upper() + note["text"][1:]
                return True
        return False


def _name(heading: str) -> str:
    if not heading.isupper():
        return heading
    return " ".join(
        word if place and word in SMALL_WORDS else word.capitalize()
        for place, word in enumerate(heading.lower().split())
    )


def _paragraphs(run: Sequence[Piece]) -> Iterator[tuple[int, str]]:
    """Joins wrapped lines up again, and yields each paragraph with the line that it starts on."""
    lines: list[Piece] = []
    for piece in (*run, BLANK):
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
