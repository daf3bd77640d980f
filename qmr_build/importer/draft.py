"""An entry that an import has read, with whatever it could not place."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, ClassVar

from qmr_build.importer.asides import Aside
from qmr_build.importer.unclear import quoted, unquoted


@dataclass
class Draft:
    line: int
    kind: str
    name: str = ""
    fields: dict[str, Any] = field(default_factory=dict)
    unplaced: list[str] = field(default_factory=list)
    remarks: list[tuple[int, str]] = field(default_factory=list)
    """What to tell whoever pasted it, by line."""

    order: ClassVar[tuple[str, ...]] = ("secret", "dice", "rows", "gm_notes")
    """The fields that are written, in order. These are a table's."""

    def written_fields(self) -> dict[str, Any]:
        filled = {it: self.fields[it] for it in self.order if self.fields.get(it) not in (None, [])}
        return {"kind": self.kind, "name": self.name} | filled

    def keep_for_gm(self, asides: Iterable[Aside]) -> None:
        """Adds what was marked as the GM's. Call it last, once all else is placed or left."""
        notes, places = [], []
        for aside in sorted(asides, key=lambda it: it.line):
            if aside.hides and not self.fields.get("secret"):
                self.fields["secret"] = True
                self.remarks.append((aside.line, "marked as secret, so players cannot read it"))
            if aside.text:
                notes.append(aside.text)
                places.append(aside)
        if places:
            first, last = places[0].line, max(it.last_line for it in places)
            reach = f"from here to line {last}" if last > first else "on this line"
            self.remarks.append((first, f"the GM's text {reach} is kept in `gm_notes`"))
        if self.fields.get("secret"):
            # A comment would stay in the public file when the entry is revealed.
            notes, self.unplaced = notes + self.unplaced, []
            self.remarks = [
                (line, unquoted(it).replace("as a comment", "in `gm_notes`"))
                for line, it in self.remarks
            ]
        if notes:
            self.fields["gm_notes"] = "\n\n".join(notes)

    def leave(self, line: int, words: str) -> None:
        self.unplaced.append(words)
        self.remarks.append((line, f"could not place {quoted(words)}, so it is kept as a comment"))
