"""The Content-Security-Policy of every page, which keeps a GM's token and secrets on the device.

It allows the scripts that the shell has, a theme's own among them, and none that a page's body has.
It says nothing of styles, pictures or media, which a note may take from any host.
"""

import re
from collections.abc import Iterable
from functools import lru_cache
from html import escape
from html.parser import HTMLParser

from qmr_build.edition.frame import Fingerprint, fill

_HEADER = "content-security-policy"
# The compiler's worker and its modules are made from kept files, and it runs WebAssembly.
_SCRIPTS = "script-src 'self' blob: 'wasm-unsafe-eval'"
_OTHERS = "connect-src 'self' blob: https://api.github.com; object-src 'none'; base-uri 'none'"
_PLACES = (re.compile(r"<meta charset[^>]*>"), re.compile(r"<head(?: [^>]*)?>"))
_ELSEWHERE = re.compile(r"(?:https?:)?//[\w.:-]+/(?:[^\s?#;,]*/)?")


@lru_cache(maxsize=8)
def with_policy(shell: str, roots: tuple[str, ...]) -> str:
    """Adds the policy to a shell, unless its theme has written one.

    `roots` are all the ways from a page to the top of the site, which a theme's script may spell.
    """
    scripts = _Scripts(shell)
    place = next(filter(None, (it.search(shell) for it in _PLACES)), None)
    if scripts.has_policy or not place:
        return shell
    texts = (fill(text, root=root) for text in scripts.inline for root in roots)
    allowed = " ".join([_SCRIPTS, *scripts.sources, *_hashes(texts)])
    content = escape(f"{allowed}; {_OTHERS}", quote=False)
    meta = f'\n<meta http-equiv="Content-Security-Policy" content="{content}">'
    return shell[: place.end()] + meta + shell[place.end() :]


def allowing(page: str, part: str) -> str:
    """Has a page's policy also allow the inline scripts in `part`, which must be qmr's own."""
    return page.replace(_SCRIPTS, " ".join([_SCRIPTS, *_hashes(_Scripts(part).inline)]), 1)


def _hashes(texts: Iterable[str]) -> list[str]:
    return [f"'{Fingerprint.of(it.encode()).integrity}'" for it in dict.fromkeys(texts)]


class _Scripts(HTMLParser):
    """Finds what some HTML would run."""

    def __init__(self, html: str) -> None:
        super().__init__()
        self.inline: list[str] = []
        self.sources: dict[str, None] = {}
        """What else the policy must say, such as the folder of a script on another host."""
        self.has_policy = False
        self._is_in_script = False
        self.feed(html)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = {name: value or "" for name, value in attrs}
        self.has_policy |= given.get("http-equiv", "").lower() == _HEADER
        self._is_in_script = tag == "script" and "json" not in given.get("type", "")
        if tag == "script" and (found := _ELSEWHERE.match(given.get("src", ""))):
            self.sources[found[0].removeprefix("//").replace('"', "%22")] = None
        if handlers := [value for name, value in given.items() if name.startswith("on")]:
            self.sources["'unsafe-hashes'"] = None
            self.inline += handlers

    def handle_endtag(self, tag: str) -> None:
        self._is_in_script = False

    def handle_data(self, data: str) -> None:
        if self._is_in_script:
            self.inline.append(data)
