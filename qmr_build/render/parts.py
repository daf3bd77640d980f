"""Marked parts of a page, which a GM's bundle swaps for those of the GM's edition.

A part carries a digest of itself. `site/worker/sw.js` swaps it only while that is the digest that
the bundle was made from, so an old bundle never hides what has been published since.
"""

import hashlib
import re
from collections.abc import Iterator
from typing import NamedTuple

from markupsafe import Markup

_PART = re.compile(r"<!--part (\S+) (\w+)-->(.*?)<!--/\1-->", re.DOTALL)


class Swap(NamedTuple):
    name: str
    digest: str
    """Of the public part."""
    html: str


def part(html: str, name: str, is_marked: bool = True) -> Markup:
    """The templates' filter. A name has no spaces, and means one thing on its page."""
    if not is_marked:
        return Markup(html)
    digest = hashlib.sha256(html.encode()).hexdigest()[:8]
    return Markup(f"<!--part {name} {digest}-->{html}<!--/{name}-->")


def swaps(public: str, whole: str) -> Iterator[Swap]:
    """What turns the parts of a public page into those of the GM's."""
    theirs = {name: html for name, _, html in _PART.findall(whole)}
    for name, digest, html in dict.fromkeys(_PART.findall(public)):
        if theirs.get(name, html) != html:
            yield Swap(name, digest, theirs[name])
