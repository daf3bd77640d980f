"""Joins a site's public source, as it is now, to a secret source that may be older."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, cast

from qmr_build.authoring.edits.yaml_out import flow_text
from qmr_build.authoring.pairing import interleaved, with_names
from qmr_build.diagnostics import RequestError
from qmr_build.edition.source_files import (
    as_json_lines,
    fields_in,
    kind_of,
    note_text,
    project_files,
)
from qmr_build.halves.links import with_links_restored
from qmr_build.halves.parts import has_secret_parts, with_secret_parts
from qmr_build.halves.shape import NAME, Fields, PackSecrets, Record, Secrets
from qmr_build.halves.successors import Place, entry_id, entry_successors, note_successors
from qmr_build.load.notes import note_path
from qmr_build.load.packs import FORMAT
from qmr_build.load.pictures.carried import file_name
from qmr_build.model.names import key
from qmr_build.model.note import PAGES, note_address

_PLAIN = re.compile(r"\[?(?:'[A-Za-z][A-Za-z0-9 -]*'(?:, )?)+\]?")
"""Matches the `repr` of a text or a list of them that has only plain words."""


@dataclass(frozen=True)
class Joined:
    """The files of the GM's project, by their paths in it. With any misfit, there are none."""

    texts: dict[str, str] = field(default_factory=dict)
    from_site: dict[str, str] = field(default_factory=dict)
    """The pictures and attachments to fetch, each with its path in the site."""
    from_secrets: dict[str, str] = field(default_factory=dict)
    """The others, each with its name among the secret source's `files`."""
    misfits: list[str] = field(default_factory=list)
    """A sentence for the GM about each secret that no longer has a place."""


_NO_SECRETS: Secrets = {
    "qmr": NAME,
    "format": FORMAT,
    "packs": {},
    "has_notes_folder": False,
    "notes": [],
    "pictures": [],
    "attachments": [],
}


def join(public: Mapping[str, Any], secrets: Mapping[str, Any] | None) -> Joined:
    secrets = _NO_SECRETS if secrets is None else secrets
    _check_format(public, "source", "the site's source")
    _check_format(secrets, NAME, "the file of secrets")
    try:
        return _joined(public, cast(Secrets, secrets))
    except (AttributeError, LookupError, TypeError, ValueError) as problem:
        raise RequestError("the file of secrets or the site's source is damaged") from problem


def _joined(public: Mapping[str, Any], secrets: Secrets) -> Joined:
    joining = _Joining(public, secrets)
    whole = joining.whole_source()
    if joining.misfits:
        return Joined(misfits=list(dict.fromkeys(joining.misfits)))
    files = project_files(whole, _pack_text)
    pictures = (it for part in (public, *public["packs"].values()) for it in part["pictures"])
    on_site = {*map(file_name, pictures), *public["attachments"]}
    return Joined(
        _respelt(files.texts, joining.paths),
        {path: it.site_path for path, it in files.copies.items() if it.name in on_site},
        {path: it.name for path, it in files.copies.items() if it.name not in on_site},
    )


def _pack_text(fields: Mapping[str, Any]) -> str:
    """Writes a pack.yml with no needless quotes, since a secret one may go to a repository."""
    return "".join(
        f"{a}: {flow_text(b, {})}\n" if _PLAIN.fullmatch(repr(b)) else as_json_lines({a: b})
        for a, b in fields.items()
    )


def _check_format(source: object, name: str, called: str) -> None:
    if not (isinstance(source, Mapping) and source.get("qmr") == name):
        raise RequestError(f"{called} is damaged, or is something else")
    if source.get("format") not in range(1, FORMAT + 1):
        raise RequestError(f"{called} is in format {source.get('format')}, which needs a newer qmr")


class _Joining:
    def __init__(self, public: Mapping[str, Any], secrets: Secrets) -> None:
        self.public, self.secrets = public, secrets
        self.notes = {file: fields_in(text) for file, text in public["notes"].items()}
        self.entry_pairs = entry_successors(secrets, public["packs"])
        self.note_pairs = note_successors(secrets, self.notes)
        self.misfits: list[str] = []
        self.revealed: set[str] = set()
        """The addresses that the secrets had which are public now."""
        self.gone: set[str] = set()
        """The addresses of the public entries that have no successor."""
        self.paths: dict[str, str] = {}
        """The references that `qmr reveal` has rewritten, since they spelt out a secret pack."""
        self._follow_entries()
        self._follow_notes()

    def whole_source(self) -> dict[str, Any]:
        """Gives what the public source would be if it had the secrets."""
        public, secrets = self.public, self.secrets
        joined = {k: self._pack(k, it) for k, it in secrets["packs"].items()}
        return {
            "packs": public["packs"] | {k: it for k, it in joined.items() if it},
            "has_notes_folder": secrets["has_notes_folder"],
            "notes": public["notes"] | self._notes(PAGES, secrets["notes"]),
            "pictures": [*public["pictures"], *secrets["pictures"]],
            "attachments": [*public["attachments"], *secrets["attachments"]],
        }

    def _follow_entries(self) -> None:
        for pack_id, pack in self.secrets["packs"].items():
            for at, record in enumerate(pack["entries"]):
                if "annotates" in record["fields"]:
                    continue
                old = _address(pack_id, pack["pack"], record["fields"])
                new = self.entry_pairs.get(Place(pack_id, at))
                if new and "hidden" in record:
                    self.revealed.add(old)
                    for path in record.get("paths", ()):
                        self.paths[path] = f"{new.pack}/{path.partition('/')[2]}"
                elif not new and "hidden" not in record:
                    self.gone.add(old)

    def _follow_notes(self) -> None:
        secrets = self.secrets
        for pack_id, at in self.note_pairs:
            record = (secrets if pack_id == PAGES else secrets["packs"][pack_id])["notes"][at]
            if "hidden" in record:
                self.revealed.add(_note_address(pack_id, record["file"]))

    def _pack(self, pack_id: str, before: PackSecrets) -> dict[str, Any] | None:
        """Gives a pack with its secrets, or None if it has been removed and had none of its own."""
        now = self.public["packs"].get(pack_id, {"pack": before["pack"], "entries": []})
        entries, rulings = self._entries(pack_id, before["entries"], now["entries"])
        if not (entries or before["hidden"] or pack_id in self.public["packs"]):
            return None
        fields, required = now["pack"], before["pack"]["requires"]
        unseen = (k for k, it in self.secrets["packs"].items() if it["hidden"])
        added = {
            "requires": with_names(list(fields["requires"]), required, unseen),
            "rulings": [*fields.get("rulings", ()), *rulings],
        }
        return {
            "pack": fields | {name: it for name, it in added.items() if it},
            "folder": before["folder"],
            "entries": entries,
            "notes": self._notes(pack_id, before["notes"]),
            "pictures": [*now.get("pictures", ()), *before["pictures"]],
        }

    def _entries(
        self, pack_id: str, records: list[Record], now: list[Fields]
    ) -> tuple[list[Fields], list[Fields]]:
        """Gives a pack's entries, and the rulings for those that are still secret."""
        entries, pairs, hidden = list(now), {}, {}
        rulings: list[Fields] = []
        for at, record in enumerate(records):
            new = self.entry_pairs.get(Place(pack_id, at))
            if new and new.pack == pack_id:
                pairs[at] = new.number
                entries[new.number] = self._with_parts(record, now[new.number])
            elif new:
                if left := self._left(record):
                    hidden[at] = left["fields"]
            elif "hidden" in record:
                hidden[at] = record["fields"]
                rulings += record.get("rulings", ())
            self._check_not_lost(record, is_found=bool(new))
        return interleaved(entries, hidden, pairs), rulings

    def _notes(self, pack_id: str, records: list[Record]) -> dict[str, str]:
        """Gives the text of each note that has any secret, by its path."""
        notes = {}
        for at, record in enumerate(records):
            file = self.note_pairs.get(Place(pack_id, at))
            if file and pack_id == PAGES:
                notes[file] = self._with_parts(record, self.notes[file])
                for name, links in record.get("links", {}).items():
                    if text := notes[file].get(name):
                        notes[file][name] = with_links_restored(text, links, self.revealed)
            elif file:
                if left := self._left(record):
                    notes[left["file"]] = left["fields"]
            elif "hidden" in record:
                notes[record["file"]] = record["fields"]
            self._check_not_lost(record, is_found=bool(file))
        return {file: note_text(it) for file, it in notes.items()}

    def _with_parts(self, record: Record, now: Fields) -> Fields:
        before = record.get("unmarked", record["fields"])
        return with_secret_parts(before, now, _called(now), self.misfits)

    def _left(self, record: Record) -> Record | None:
        """Gives what stays in a secret pack of something that has been revealed."""
        if "left" not in record and has_secret_parts(record["fields"]):
            self.misfits.append(
                f"{_called(record['fields'])} is public now, and its secrets were moved by hand."
            )
        return record.get("left")

    def _check_not_lost(self, record: Record, *, is_found: bool) -> None:
        fields = record["fields"]
        if is_found:
            return
        if "hidden" in record:
            is_lost = record.get("subject") in self.gone and not self._has_subject(fields)
        else:
            is_lost = has_secret_parts(fields)
        if is_lost:
            what = "note" if "file" in record else fields["kind"]
            self.misfits.append(
                f"The site no longer has the {what} {_called(fields)}, which had secrets."
            )

    def _has_subject(self, annotation: Fields) -> bool:
        """Whether an entry answers to what it annotates, as one that has changed packs does."""
        entries = (it for pack in self.public["packs"].values() for it in pack["entries"])
        alike = (it for it in entries if it["kind"] == annotation["kind"] and "annotates" not in it)
        names = (
            name for it in alike for name in (it["name"], entry_id(it), *it.get("aliases", ()))
        )
        return key(annotation["annotates"]) in map(key, names)


def _called(fields: Fields) -> str:
    return str(fields.get("annotates") or fields.get("name") or fields["title"])


def _address(pack_id: str, pack: Fields, entry: Fields) -> str:
    return f"{pack_id}/{kind_of(pack, entry).plural}/{entry_id(entry)}"


def _note_address(pack_id: str, file: str) -> str:
    return note_address(note_path(pack_id, file.removesuffix(".md").split("/")))


def _respelt(texts: dict[str, str], paths: Mapping[str, str]) -> dict[str, str]:
    """Gives each of these paths its new spelling, in every text."""
    if not paths:
        return texts
    pattern = re.compile(rf"(?<![\w/-])(?:{'|'.join(map(re.escape, paths))})(?![\w-])")
    return {name: pattern.sub(lambda it: paths[it[0]], text) for name, text in texts.items()}
