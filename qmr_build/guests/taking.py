"""Planning the files of the packs that are taken from an offer."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from qmr_build.authoring.changes import Changes
from qmr_build.diagnostics import RequestError
from qmr_build.guests.offer import Offer, text_files
from qmr_build.guests.record import RECORD, Record, digest, record_in
from qmr_build.load.files.project import Project, pack_paths
from qmr_build.load.packs import SECRET_PACKS
from qmr_build.load.pictures import carried
from qmr_build.load.pictures.check import picture_trouble
from qmr_build.markup.marks import is_gms_title
from qmr_build.shipped import is_shipped_id


@dataclass
class Taking:
    project: Project
    scratch: Path
    """Where pictures wait while the result is checked."""
    overwrites_edits: bool = False
    changes: Changes = field(default_factory=Changes)
    pictures: dict[Path, Path] = field(default_factory=dict)
    """For each new picture, its copy in `scratch`."""
    added: list[str] = field(default_factory=list)
    """The ids of the packs that are new here."""
    edited: list[Path] = field(default_factory=list)
    """The files to be replaced that someone here has changed."""

    def __post_init__(self) -> None:
        self.folders = pack_paths(self.project.content, self.project)[0]
        self.records = {k: found for k, it in self.folders.items() if (found := record_in(it))}

    def take(self, offer: Offer, wanted: Iterable[str]) -> None:
        """Plans these packs, and any that they require and the project lacks."""
        waiting = list(wanted)
        for pack_id in waiting:
            self._refuse_clash(offer, pack_id)
            self._plan(offer, pack_id)
            requires = dict.fromkeys(offer.packs[pack_id]["pack"]["requires"])
            waiting += [
                it for it in requires if it not in waiting and self._lacks(offer, it, pack_id)
            ]

    def has(self, offer: Offer, pack_id: str) -> bool:
        """Whether a guest here serves for a pack: it came from there, or is not their own."""
        is_theirs = pack_id in offer.packs and not offer.packs[pack_id]["pack"].get("guest")
        return self._is_from(offer, pack_id) or (pack_id in self.records and not is_theirs)

    def _is_from(self, offer: Offer, pack_id: str) -> bool:
        return pack_id in self.records and self.records[pack_id].origin == offer.origin

    def _lacks(self, offer: Offer, required: str, by: str) -> bool:
        if required in self.added or self.has(offer, required) or is_shipped_id(required):
            return False
        if required not in offer.packs:
            raise RequestError(
                f"the pack {by} requires {required}, which {offer.origin} does not offer; "
                "add that pack first"
            )
        return True

    def _refuse_clash(self, offer: Offer, pack_id: str) -> None:
        record = self.records.get(pack_id)
        if is_shipped_id(pack_id):
            hint = "to use qmr's own, name it under `requires` in your pack.yml"
            raise RequestError(f"the pack {pack_id} has the id of one that comes with qmr; {hint}")
        if pack_id in SECRET_PACKS or is_gms_title(pack_id):
            raise RequestError(f"the pack {pack_id} has an id that is kept for secrets")
        if pack_id in self.added or (pack_id in self.folders and not self._is_from(offer, pack_id)):
            whose = f"another, from {record.origin}" if record else "one of your own"
            raise RequestError(
                f"the pack {pack_id} has the same id as {whose}, and a project can hold only one"
            )

    def _plan(self, offer: Offer, pack_id: str) -> None:
        folder = self.folders.get(pack_id, self.project.content / pack_id)
        had = self.records[pack_id].files if pack_id in self.records else {}
        files = self._files(offer, pack_id, folder, had)
        offered = {name: digest(content) for name, content in files.items()}
        names = sorted(had | offered)
        here = {name: _digest_at(folder / name) for name in names}
        # An edit to a file that its authors have not changed can stay.
        to_write = [
            name
            for name in names
            if here[name] != offered.get(name)
            and (had.get(name) != offered.get(name) or self.overwrites_edits)
        ]
        self.edited += (folder / it for it in to_write if here[it] != had.get(it))
        for name in to_write:
            self._put(folder / name, files.get(name))
        if offered != had:
            self._put(folder / RECORD, Record(offer.origin, offered).encoded())
        if pack_id not in self.records:
            self.added.append(pack_id)

    def _files(
        self, offer: Offer, pack_id: str, folder: Path, had: dict[str, str]
    ) -> dict[str, bytes]:
        pack = offer.packs[pack_id]
        texts = text_files({**pack, "pack": {**pack["pack"], "guest": True}})
        files = {name: text.encode() for name, text in texts.items()}
        for picture_id in dict.fromkeys(pack["pictures"]):
            path = folder / carried.file_name(picture_id)
            # A picture's name comes from its content, so one that is here need not be fetched.
            is_here = path.name in had and _digest_at(path) == had[path.name]
            files[path.name] = (
                path.read_bytes() if is_here else self._fetched(offer, picture_id, path)
            )
        return files

    def _fetched(self, offer: Offer, picture_id: str, place: Path) -> bytes:
        copy = self.pictures[place] = self.scratch / place.parent.name / place.name
        copy.parent.mkdir(exist_ok=True)
        copy.write_bytes(data := offer.picture(picture_id))
        if trouble := picture_trouble(copy):
            raise RequestError(
                f"{offer.origin} gave {carried.site_path(picture_id)}, but {trouble[0]}"
            )
        return data

    def _put(self, path: Path, content: bytes | None) -> None:
        if path.is_symlink() or path.parent.is_symlink():
            raise RequestError(f"{self.project.name_of(path)} is behind a link; remove the link")
        if content is not None and not path.exists():
            self.changes.create(path, content)
        else:
            self.changes.replace(path, content)


def _digest_at(path: Path) -> str | None:
    return digest(path.read_bytes()) if path.is_file() else None
