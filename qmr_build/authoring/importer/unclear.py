"""Why something was not imported."""

import textwrap


class UnclearError(Exception):
    """The text can be read in more than one way, or in none."""

    def __init__(self, line: int, why: str, name: str = "") -> None:
        super().__init__(why)
        self.line, self.name = line, name


def quoted(text: str) -> str:
    return f"“{textwrap.shorten(text, 80, placeholder='…')}”"
