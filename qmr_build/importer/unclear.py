"""Why something was not imported."""

import re
import textwrap


class UnclearError(Exception):
    """The text can be read in more than one way, or in none."""

    def __init__(self, line: int, why: str, name: str = "") -> None:
        super().__init__(why)
        self.line, self.name = line, name

    def about(self, name: str, *, is_secret: bool) -> "UnclearError":
        """Returns the same error with a name, or for a secret with neither that nor its words."""
        if is_secret:
            return UnclearError(self.line, unquoted(str(self)))
        return UnclearError(self.line, str(self), name)


def quoted(text: str) -> str:
    return f"“{textwrap.shorten(text, 80, placeholder='…')}”"


def unquoted(message: str) -> str:
    """Returns a message without the words that `quoted` put in it."""
    return re.sub("(?s)“.*”", "some secret text", message)
