"""The site's styles with their nesting written out, since Safari 16 and 17 have faults in it."""

import re
from collections.abc import Iterator

_TOKEN = re.compile(r"""/\*.*?\*/|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\s+|[\w-]+|.""", re.DOTALL)

Tokens = list[str]


def flatten(css: str) -> str:
    """The same rules in the same order, without comments."""
    tokens = (it for it in _TOKEN.findall(css) if not it.startswith("/*"))
    return "".join(_block((" " if it.isspace() else it for it in tokens), []))


def _block(tokens: Iterator[str], selectors: list[str]) -> Iterator[str]:
    """Reads up to the brace that closes the block, whose declarations are for `selectors`."""
    declarations = ""
    while True:
        head, end = _statement(tokens)
        text = "".join(head).strip()
        if text and end != "{":
            declarations += f"{text};"
        if end == ";":
            continue
        if declarations:
            yield f"{','.join(selectors)}{{{declarations}}}\n" if selectors else declarations
            declarations = ""
        if end != "{":
            return
        if text.startswith("@"):
            yield f"{text}{{\n{''.join(_block(tokens, selectors))}}}\n"
        else:
            yield from _block(tokens, [_within(selectors, it) for it in _split(head)])


def _statement(tokens: Iterator[str]) -> tuple[Tokens, str]:
    """The tokens before the next brace or semicolon, and which of those it was."""
    head: Tokens = []
    for token in tokens:
        if token in ("{", "}", ";"):
            return head, token
        head.append(token)
    return head, ""


def _split(tokens: Tokens) -> list[Tokens]:
    """A list of selectors, at the commas that are outside brackets."""
    selectors: list[Tokens] = [[]]
    depth = 0
    for token in tokens:
        depth += (token == "(") - (token == ")")
        if token == "," and not depth:
            selectors.append([])
        elif token != " " or selectors[-1]:
            selectors[-1].append(token)
    return selectors


def _within(parents: list[str], selector: Tokens) -> str:
    """`&` means `:is(parents)`. One parent at the start means the same without the `:is`."""
    if parents and "&" not in selector:
        selector = ["&", " ", *selector]
    written = [f":is({','.join(parents)})" if it == "&" else it for it in selector]
    if selector[0] == "&" and len(parents) == 1:
        written[0] = parents[0]
    return "".join(written).strip()
