"""Takes the comments out of the scripts that are published, which saves a third of their bytes."""

import re

_COMMENT = re.compile(
    rb"^ *(?://[^\n]*|/\*\*.*?\*/)|/\*\* @type [^\n]*?\*/ ", re.DOTALL | re.MULTILINE
)
"""One that starts a line, or gives a type within one. No string in a script looks like either."""


def without_comments(script: bytes) -> bytes:
    """Keeps each line where it was, so that a browser's report of an error still leads to it."""
    return _COMMENT.sub(lambda comment: b"\n" * comment[0].count(b"\n"), script)
