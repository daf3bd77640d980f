"""What a file's name means, whatever the disk and the locale."""

import os
import unicodedata


def is_markdown(name: str) -> bool:
    """Whether a file has one of the endings that MkDocs takes for Markdown."""
    return name.lower().endswith((".md", ".markdown", ".mdown", ".mkdn", ".mkd"))


def name_as_text(name: str) -> str:
    """Reads a file's name, or a command's argument, as UTF-8."""
    return os.fsencode(name).decode(errors="replace")


def is_utf8(name: str) -> bool:
    return name_as_text(name).encode() == os.fsencode(name)


def folded(name: str) -> str:
    """Gives the same text for any two names that a disk may take for one."""
    return unicodedata.normalize("NFC", unicodedata.normalize("NFD", name).lower())
