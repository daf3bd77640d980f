"""The parts of a text that players must not see: comments, and callouts for the GM."""

import re
from collections.abc import Iterator
from functools import cache

_FENCED_CODE = r"^(?P<fence>`{3,}(?!.*`)|~{3,})(?P<language>.*)\n(?:.*\n)*?(?P=fence)"
# A backtick after a letter is more likely an apostrophe.
_CODE_SPAN = r"(?<![`\\\w])(?P<ticks>`+)(?!`).{1,500}?(?P=ticks)"
# As in Obsidian, one that is never closed runs to the end.
_COMMENT = r"%%(?s:.*?)(?P<end>%%|\Z)"
_HTML_COMMENT = r"<!--(?s:.*?)(?:-->|\Z)"
_MERMAID_COMMENT = re.compile(r"%%.*")
_GONE = "\0"
_EMPTIED_LINE = re.compile(rf"^[ \t>]*{_GONE}[ \t{_GONE}]*(?:\n|\Z)", re.MULTILINE)

# `s[ecr]+t` allows for a slip in `secret`.
_FOR_GM = r"(?:s[ecr]{3,5}ts?|private|[gd]m(?:only|notes?)?)(?![a-z])"
GM_CALLOUT = re.compile(
    rf"^[ \t>*+\d.)-]*?(?:\[!{_FOR_GM}|>[ \t]*\[{_FOR_GM}\](?!\()).*(?:\n.*\S.*)*"
    rf"|^[ \t]*(?:````*|~~~+)ad-{_FOR_GM}(?s:.*?)(?:^[ \t]*(?:````*|~~~+)[ \t]*$|\Z)",
    re.IGNORECASE | re.MULTILINE,
)
"""From `> [!secret]` or `> [!gm]` to the next blank line, or the Admonition plugin's form of it."""


@cache
def _code_or_comment(html: bool) -> re.Pattern[str]:
    comment = f"{_COMMENT}|{_HTML_COMMENT}" if html else _COMMENT
    return re.compile(f"{_FENCED_CODE}|{_CODE_SPAN}|(?P<comment>{comment})", re.MULTILINE)


def comments(text: str, *, html: bool) -> Iterator[re.Match[str]]:
    """`%%These%%`, outside code. With `html`, `<!-- these -->` too."""
    if "%%" in text or (html and "<!--" in text):
        for found in _code_or_comment(html).finditer(text):
            if found["comment"]:
                yield found
            elif (found["language"] or "").strip() == "mermaid":
                yield from _MERMAID_COMMENT.finditer(text, *found.span())


def is_left_open(comment: re.Match[str]) -> bool:
    return comment.groupdict().get("end") == ""


def without_comments(text: str, *, html: bool) -> str:
    """A line that was all comment goes too, so that a list or a table carries on past it."""
    kept, start = [], 0
    for comment in comments(text, html=html):
        kept.append(text[start : comment.start()])
        start = comment.end()
    if not kept:
        return text
    return _EMPTIED_LINE.sub("", _GONE.join([*kept, text[start:]])).replace(_GONE, "").strip("\n")


def hidden_lines(text: str, *, html: bool) -> set[int]:
    """The numbers of the lines that have any part of a comment or of a GM's callout."""
    found: set[int] = set()
    for parts in comments(text, html=html), GM_CALLOUT.finditer(text):
        line, start = 1, 0
        for part in parts:
            line, start = line + text.count("\n", start, part.start()), part.start()
            found.update(range(line, line + part[0].count("\n") + 1))
    return found
