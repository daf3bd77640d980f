"""What a site's source offers: reading it with no trust, and making a pack's files of it."""

import json
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

import jsonschema_rs

from qmr_build.authoring.yaml_writing import as_yaml
from qmr_build.diagnostics import RequestError
from qmr_build.edition.source_files import entry_files
from qmr_build.guests import limits
from qmr_build.load.limits import MAX_DEPTH
from qmr_build.load.packs import FORMAT
from qmr_build.load.pictures import carried
from qmr_build.model.names import id_of

_TEXT = {"type": "string"}
_NAMES = dict.fromkeys(("id", "name", "annotates"), _TEXT)


def _fields(*required: str, **fields: object) -> dict[str, object]:
    return {"type": "object", "required": list(required), "properties": fields}


def _list_of(item: object) -> dict[str, object]:
    return {"type": "array", "items": item}


_PACK = _fields(
    *("pack", "entries", "pictures"),
    pack=_fields("name", "system", "requires", name=_TEXT, system=_TEXT, requires=_list_of(_TEXT)),
    entries=_list_of(_fields("kind", kind=_TEXT, description=_TEXT, **_NAMES)),
    pictures=_list_of(_TEXT | {"pattern": f"^{carried.ID.pattern}$"}),
)
_SOURCE = _fields("packs", packs={"type": "object", "additionalProperties": _PACK})


@dataclass(frozen=True)
class Offer:
    origin: str
    """Where it came from, as `qmr update` can ask for it again."""
    packs: Mapping[str, Any]
    """By id, each with its `pack` fields, its `entries` and the ids of its `pictures`."""
    picture: Callable[[str], bytes]
    """Fetches a picture by its id."""
    chosen: str | None = None
    """The one pack that the address named, if it named one."""


def packs_in(data: bytes, origin: str) -> dict[str, Any]:
    """Reads a source. Only its outline is tested here, and the check later judges the entries."""
    if len(data) > limits.MAX_SOURCE_BYTES:
        raise RequestError(
            f"{origin} offers more than {limits.MAX_SOURCE_BYTES // 10**6} MB of text"
        )
    damaged = RequestError(f"what {origin} offers is damaged, or is no qmr site's source")
    try:
        source = json.loads(data)
        is_sound = _is_shallow(source) and bool(json.dumps(source, ensure_ascii=False).encode())
    except (ValueError, RecursionError):
        raise damaged from None
    if not (is_sound and isinstance(source, dict) and source.get("qmr") == "source"):
        raise damaged
    if isinstance(newer := source.get("format"), int) and newer > FORMAT:
        raise RequestError(
            f"{origin} is in format {newer}, and this version of qmr reads format {FORMAT}; "
            "install a newer qmr"
        )
    if not jsonschema_rs.is_valid(_SOURCE, source):
        raise damaged
    packs: dict[str, Any] = source["packs"]
    for what, number, most in (
        ("packs", len(packs), limits.MAX_PACKS),
        ("entries", sum(len(it["entries"]) for it in packs.values()), limits.MAX_ENTRIES),
        ("pictures", sum(len(it["pictures"]) for it in packs.values()), limits.MAX_PICTURES),
    ):
        if number > most:
            raise RequestError(f"{origin} offers more than {most:,} {what}")
    for pack_id in packs:
        if not pack_id or id_of(pack_id, "pack") != pack_id:
            raise RequestError(f"{origin} has a pack whose id cannot name a folder: {pack_id:.80}")
    return packs


def text_files(pack: Mapping[str, Any]) -> dict[str, str]:
    """Writes a pack out, with a file for each entry, named as `qmr new` would name it."""
    files, times = {"pack.yml": as_yaml(pack["pack"])}, Counter[str]()
    for file in entry_files(pack, as_yaml):
        stem = f"{file.kind.plural}/{file.id}"
        # An entry and an annotation may have one id.
        times[stem] += 1
        number = f".{times[stem]}" if times[stem] > 1 else ""
        files[f"{stem}{number}.{file.ending}"] = file.text
    return files


def _is_shallow(value: object, room: int = MAX_DEPTH) -> bool:
    parts = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return room > 0 and all(_is_shallow(it, room - 1) for it in parts)
