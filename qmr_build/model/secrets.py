"""The one place where secrets are taken out, before anything is rendered."""

from dataclasses import replace

from qmr_build.model.entry import Entry
from qmr_build.model.library import Library
from qmr_build.model.pack import Pack
from qmr_build.model.rewrite import rewritten


def without_secrets(library: Library) -> Library:
    """A library that never had secret entries or parts, nor a pack made only of them."""
    hidden = {pack for pack in library.packs.values() if pack.secret}
    if not hidden and not any(it.secret or it.origin.has_secret_parts for it in library.everything):
        return library
    kept = [
        without_secret_parts(entry) for entry in library.everything if _is_public(entry, library)
    ]
    hidden |= {entry.pack for entry in library.everything} - {entry.pack for entry in kept}
    used = {entry.pack.id for entry in kept} & library.packs.keys()
    needed = {other for pack in used for other in library.required_by(pack)}
    packs = [pack for pack in library.packs.values() if pack not in hidden or pack.id in needed]
    return Library(library.systems, packs, kept, library.unread)


def future_packs(library: Library, secret: Pack) -> list[Pack]:
    """The project's public packs that this one's entries may be revealed in."""
    packs = (library.packs[it] for it in sorted(library.required_by(secret.id)))
    return [it for it in packs if it.system == secret.system and it.is_ours and not it.secret]


def _is_public(entry: Entry, library: Library) -> bool:
    if entry.secret:
        return False
    if not entry.annotates:
        return True
    # A note that is all `gm_notes` would give away that there is something to know.
    target = library.annotated(entry)
    lists = ("all_pictures", "relations", *entry.kind.public_annotation_adds)
    says = (
        entry.summary
        or entry.description
        or entry.own_facts
        or entry.errata
        or entry.aliases
        or entry.keywords
        or entry.tags
        or any(not item.secret for name in lists for item in getattr(entry, name))
    )
    return bool(says and target and not target.secret)


def without_secret_parts(entry: Entry) -> Entry:
    if not entry.origin.has_secret_parts:
        return entry
    references = tuple(ref for ref in entry.origin.references if not ref.private)
    attachments = tuple(it for it in entry.origin.attachments if not it.private)
    origin = replace(
        entry.origin, references=references, attachments=attachments, has_secret_parts=False
    )
    bare = rewritten(entry, _without_secret_parts)
    return replace(bare, origin=origin)


def secret_parts(entry: Entry) -> list[object]:
    """What the public copy of an entry lacks."""
    found: list[object] = []

    def note(field: str, value: object) -> object:
        if value and field == "gm_notes":
            found.append(value)
        found.extend(filter(_is_secret, value if type(value) is tuple else (value,)))
        return _without_secret_parts(field, value)

    rewritten(entry, note)
    return found


def _without_secret_parts(field: str, value: object) -> object:
    if type(value) is tuple:
        return tuple(item for item in value if not _is_secret(item))
    return None if field == "gm_notes" or _is_secret(value) else value


def _is_secret(item: object) -> bool:
    return not isinstance(item, Entry) and getattr(item, "secret", False)
