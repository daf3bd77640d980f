"""The shape of a secret source's data."""

from typing import Any, NotRequired, TypedDict

NAME = "secret source"
"""What its `qmr` says."""

Fields = dict[str, Any]
"""An entry, a note or a pack.yml, as `edition/source.py` writes one."""


class Link(TypedDict):
    """A link in a public note whose target the public source has blanked."""

    label: str
    before: list[str]
    after: list[str]
    """The words on each side of it, nearest first."""
    sort: str
    """How it is written, such as `![[`."""
    to: NotRequired[str]
    """The address that the GM's edition gives it. Without one, it leads nowhere there too."""
    written: NotRequired[str]
    target: NotRequired[str]
    """All of it as it was typed, and the part that was blanked."""


class Record(TypedDict):
    """One entry or note, as it was when the secret source was made.

    Every one has a record, to tell what has appeared in public since, and what each secret follows.
    """

    fields: Fields
    """All of them if it has any secret, and otherwise only those that say which it is."""
    file: NotRequired[str]
    """A note's path in its pack, or in the notes' folder."""
    hidden: NotRequired[bool]
    """The public source had none of it."""
    links: NotRequired[dict[str, list[Link]]]
    """A public note's blanked links, by field, if any of them leads to a secret."""
    subject: NotRequired[str]
    """The address of the entry that it annotates."""
    rulings: NotRequired[list[Fields]]
    paths: NotRequired[list[str]]
    """The references to it that spell out its secret pack."""
    unmarked: NotRequired[Fields]
    """What `qmr reveal` makes of one that is secret by a mark."""
    left: NotRequired["Record | None"]
    """What `qmr reveal` leaves in a secret pack, if anything. It is missing if that refuses."""


class PackSecrets(TypedDict):
    pack: Fields
    """Its pack.yml, without rulings."""
    folder: str
    hidden: bool
    entries: list[Record]
    notes: list[Record]
    pictures: list[str]


class Secrets(TypedDict):
    qmr: str
    format: int
    packs: dict[str, PackSecrets]
    has_notes_folder: bool
    notes: list[Record]
    pictures: list[str]
    attachments: list[str]
