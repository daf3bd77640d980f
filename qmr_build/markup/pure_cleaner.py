"""What `nh3.clean` does, in Python, for a browser's worker, which has neither nh3 nor a DOMParser.

JustHTML parses the text as a browser would. The result is then written afresh from the allowed
tags and attributes alone, so no markup passes through unread.

It may keep other harmless markup than nh3 does where tags are badly tangled, and it keeps the text
of a MathML element that is outside any `<math>`, such as `<sum>`.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Set
from dataclasses import dataclass
from typing import Any
from urllib.parse import unquote

from justhtml import JustHTML

_IN_SVG = re.compile(
    r"a|animate|animateMotion|animateTransform|circle|clipPath|defs|desc|discard|ellipse|fe[A-Z]\w+"
    r"|filter|foreignObject|g|image|line|linearGradient|marker|mask|metadata|mpath|path|pattern"
    r"|polygon|polyline|radialGradient|rect|set|stop|svg|switch|symbol|text|textPath|tspan|use|view"
)
_VOID = {"area", "br", "col", "hr", "img", "input", "source", "wbr"}
_ADDRESSES = {"href", "xlink:href", "src", "poster"}
_IN_TEXT = str.maketrans({"&": "&amp;", "\xa0": "&nbsp;", "<": "&lt;", ">": "&gt;"})
_IN_VALUE = _IN_TEXT | {ord('"'): "&quot;"}
# Browsers skip these characters in an address.
_SKIPPED = re.compile(r"\A[\0- ]+|[\0- ]+\Z|[\t\n\r]")
_SCHEME = re.compile(r"([a-zA-Z][a-zA-Z0-9+.-]*):")
_SERVER = re.compile(
    r"[/\\]*+(?:[^/\\?#]*@)?+(?:\[[\da-fA-F:.]+\]|(?P<name>[^/\\?#:]+))"
    r"(?::(?P<port>[0-9]{0,9}))?(?:[/\\?#]|\Z)"
)
_NOT_IN_NAMES = re.compile(r"[\0- #%/:<>?@\[\\\]^|\x7f\xa0]")


@dataclass(frozen=True)
class Cleaner:
    """Its fields are those of `nh3.Cleaner`."""

    tags: Set[str]
    clean_content_tags: Set[str]
    attributes: Mapping[str, Set[str]]
    generic_attribute_prefixes: Set[str]
    attribute_filter: Callable[[str, str, str], str | None]
    url_schemes: Set[str]
    url_relative: Callable[[str], str] | None
    link_rel: None

    def clean(self, html: str) -> str:
        return "".join(self._pieces(JustHTML(html, fragment=True, sanitize=False).root))

    def _pieces(self, root: Any) -> Iterator[str]:
        """Keeps its own stack, since a note may nest deeper than Python can recurse."""
        waiting: list[Any] = [(it, "html") for it in reversed(root.children)]
        while waiting:
            node, around = waiting.pop()
            if isinstance(node, str):
                yield node
            elif node.name == "#text":
                yield node.data.translate(_IN_TEXT)
            elif node.name[0].isalpha() and not self._is_dropped_whole(node, around):
                if node.name in self.tags:
                    around = node.namespace
                    values = self._attributes(node)
                    written = (f' {name}="{it.translate(_IN_VALUE)}"' for name, it in values)
                    yield f"<{node.name}{''.join(written)}>"
                    if node.name not in _VOID:
                        waiting.append((f"</{node.name}>", around))
                waiting += [(it, around) for it in reversed(node.children)]

    def _is_dropped_whole(self, node: Any, around: str) -> bool:
        """Also drops an element that a browser would read as another language where it now is."""
        if node.name in self.clean_content_tags:
            return True
        if node.namespace != around:
            return around != "html" or node.name != node.namespace
        return node.name != "a" and bool(_IN_SVG.fullmatch(node.name)) != (around == "svg")

    def _attributes(self, node: Any) -> list[tuple[str, str]]:
        tag = node.name
        # In a drawing, `xlink:href` is an `href`.
        prefix = "xlink:" if node.namespace == "svg" else ""
        given = ((name, value or "") for name, value in node.attrs.items())
        values = [
            (it, value) for it, value in given if self._allows(tag, it.removeprefix(prefix), value)
        ]
        for at, (name, value) in reversed(list(enumerate(values))):
            kept = self.attribute_filter(tag, name.removeprefix(prefix), value)
            if kept is None:
                # nh3 fills the gap with the last one, and a page must be the same to the byte.
                values[at] = values[-1]
                values.pop()
            else:
                values[at] = name, kept
        return [(name, self._relinked(it) if name in _ADDRESSES else it) for name, it in values]

    def _allows(self, tag: str, name: str, value: str) -> bool:
        if name not in self.attributes["*"] and name not in self.attributes.get(tag, ()):
            is_word = re.fullmatch(r"[\w-]+", name)
            return bool(is_word) and name.startswith(tuple(self.generic_attribute_prefixes))
        address = _SKIPPED.sub("", value)
        if name not in _ADDRESSES or not (found := _SCHEME.match(address)):
            return True
        scheme = found[1].lower()
        needs_server = scheme in ("http", "https", "ftp")
        return scheme in self.url_schemes and (
            not needs_server or _starts_with_server(address[found.end() :])
        )

    def _relinked(self, address: str) -> str:
        is_relative = not _SCHEME.match(_SKIPPED.sub("", address))
        return self.url_relative(address) if self.url_relative and is_relative else address


def _starts_with_server(rest: str) -> bool:
    server = _SERVER.match(rest)
    if not server or int(server["port"] or 0) >= 2**16:
        return False
    return not _NOT_IN_NAMES.search(unquote(server["name"] or ""))
