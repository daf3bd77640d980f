"""An edit as `scripts/edition/edits.js` saves it, and what becomes of one."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from qmr_build.authoring.edits.reading import Data, Place, Read
from qmr_build.diagnostics import Diagnostic, RequestError
from qmr_build.diagnostics.terminal import unstyled
from qmr_build.model.names import id_of, key

Subject = tuple[str, str]
"""A kind, and the key of an id. An entry keeps it when it moves to another pack."""

_ACTIONS = ("write", "delete", "reveal", "file")
_TYPES: dict[str, type] = {
    **dict.fromkeys(("id", "action", "name", "kind", "pack", "target", "published"), str),
    **dict.fromkeys(("before", "after", "pictures"), dict),
    "isAnnotation": bool,
}


@dataclass(frozen=True, eq=False)
class Edit:
    id: str
    action: str
    name: str = ""
    kind: str = ""
    pack: str = ""
    target: str = ""
    is_annotation: bool = False
    before: Data | None = None
    after: Data = field(default_factory=dict)
    pictures: Mapping[str, str] = field(default_factory=dict)
    published: str = ""

    @property
    def subject(self) -> Subject:
        """Gives the entry that it is about, as that is called beforehand."""
        if not self.target:
            return self.result
        return self.kind, key(unquote(self.target).rpartition("/")[2])

    @property
    def result(self) -> Subject:
        """Gives the same as it is called afterwards. A note keeps its address."""
        if self.target and (self.kind == "note" or self.is_annotation or self.action != "write"):
            return self.subject
        called = self.after.get("id") or self.after.get("name") or self.after.get("title") or ""
        return self.kind, key(id_of(str(called), self.kind))


def read_edits(edits: object, pictures: Mapping[str, bytes]) -> list[Edit]:
    """Checks the shape of what a page has sent."""
    if not isinstance(edits, list | tuple):
        raise RequestError("the edits must be a list")
    found = [_edit(it, number, pictures) for number, it in enumerate(edits, 1)]
    if len({it.id for it in found}) < len(found):
        raise RequestError("two edits have the same `id`")
    return found


def _edit(data: object, number: int, pictures: Mapping[str, bytes]) -> Edit:
    def need(holds: object, what: str) -> None:
        if not holds:
            raise RequestError(f"edit {number} needs {what}")

    need(isinstance(data, dict), "to be a set of fields")
    assert isinstance(data, dict)
    given = {name: data[name] for name in _TYPES if data.get(name) is not None}
    for name, value in given.items():
        need(isinstance(value, _TYPES[name]), f"another sort of value in `{name}`")
    need(given.get("id"), "an `id`")
    need(given.get("action") in _ACTIONS, f"an `action`, one of {', '.join(_ACTIONS)}")
    edit = Edit(is_annotation=given.pop("isAnnotation", False), **given)
    if edit.action == "file":
        texts = (edit.after.get(name) for name in ("path", "text"))
        need(all(isinstance(it, str) for it in texts), "a `path` and a `text` in `after`")
    elif edit.action == "write":
        need("after" in given and edit.kind, "a `kind` and `after`")
    need(edit.target or not edit.is_annotation, "a `target`")
    need(edit.target or edit.action in ("write", "file"), "a `target`")
    for name, kept in edit.pictures.items():
        is_there = isinstance(kept, str) and isinstance(pictures.get(kept, b""), bytes)
        need(is_there, f"bytes for its picture {name:.100}")
    return edit


@dataclass
class Outcome:
    state: str = "present"
    address: str = ""
    is_secret: bool = False
    faults: list[Data] = field(default_factory=list)
    conflicts: list[Data] = field(default_factory=list)
    breaks: list[str] = field(default_factory=list)
    seen: list[str] = field(default_factory=list)
    halves: list[Data] = field(default_factory=list)
    """A public edit and a secret one that together do what it does, if it does both."""
    paths: list[Path] = field(default_factory=list)
    """The files that it changes, or else the one that its entry is in."""
    written: list[tuple[Path, str]] = field(default_factory=list)
    """The file and id of each entry that it wrote. With no id, it wrote the whole file."""
    orphans: set[tuple[Path, str]] = field(default_factory=set)
    """The file and text of each reference whose target it took away."""
    after: Read | None = None


class NotAppliedError(Exception):
    """An edit is faulty or in conflict. Its outcome says why."""

    def __init__(self, *, faults: Iterable[Data] = (), conflicts: Iterable[Data] = ()) -> None:
        self.faults, self.conflicts = list(faults), list(conflicts)


class NotYetError(NotAppliedError):
    """The same, but a later edit may clear the way for it."""


def fault(where: Place, message: str, *hints: str, severity: str = "error") -> Data:
    words = [unstyled(it) for it in hints]
    return {"where": [*where], "severity": severity, "message": unstyled(message), "hints": words}


def placed(where: Place, found: Diagnostic) -> Data:
    return fault(where, found.message, *found.hints, severity=found.severity.value)


def faulty(where: Place, message: str, *hints: str) -> NotAppliedError:
    return NotAppliedError(faults=[fault(where, message, *hints)])


def conflict(where: Place, ours: Any, theirs: Any, parts: Iterable[Data] = ()) -> Data:
    """`parts` has both sides of each smallest piece that was changed twice."""
    return {"where": [*where], "ours": ours, "theirs": theirs, "parts": list(parts)}
