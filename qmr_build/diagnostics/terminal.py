"""Colour and width in a terminal. `click.echo` drops the colour where there is no terminal."""

import re
import unicodedata

BOLD, RED, YELLOW = 1, 31, 33

_STYLE = re.compile(r"\x1b\[\d+m")


def styled(text: str, *styles: int) -> str:
    return "".join(f"\x1b[{it}m" for it in styles) + f"{text}\x1b[0m"


def unstyled(text: str) -> str:
    return _STYLE.sub("", text)


def width(text: str) -> int:
    """How many columns a text takes. A Chinese letter takes two, and an accent none."""
    shown = (it for it in text if unicodedata.category(it) not in ("Mn", "Me", "Cf"))
    return sum(2 if unicodedata.east_asian_width(it) in "WF" else 1 for it in shown)
