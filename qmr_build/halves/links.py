"""The links of a public note that lead to secrets, whose targets the public source has blanked.

The public source can hold no sign of which link is which, since even a hash would let a player test
a guess. So each is known again by its label and the words beside it.
"""

import re
from collections.abc import Container, Iterator
from html import unescape
from urllib.parse import unquote

from qmr_build.authoring.pairing import WORD, Score, best_pairs
from qmr_build.halves.shape import Link
from qmr_build.markup.links import LINK
from qmr_build.model import Library, Prose
from qmr_build.render.published_text import ADDRESS, NO_NOTE

_WIKILINK = re.compile(rf"(?P<sort>!?(?=\[\[)){LINK.pattern}")
_MARKDOWN_LINK = re.compile(
    r"(?:(?P<sort>!?\[)(?P<label>[^\[\]]*)(?=\]\())?"
    + ADDRESS.pattern.replace("<address>", "<target>")
    + r"""(?:[ \t]+(?:"[^"\n]*"|'[^'\n]*'))?"""
)
_PATTERNS = _WIKILINK, _MARKDOWN_LINK
_NEAR_LETTERS, _NEAR_WORDS = 400, 12
_SAME_PLACE = 1.5
"""The `_nearness` from which a link with a new label is taken for the same link."""


def blanked_links(prose: Prose, published: str, library: Library) -> list[Link]:
    """Lists the links that `published` has blanked, with where each leads in the GM's `library`."""
    found = []
    for pattern in _PATTERNS:
        both = zip(pattern.finditer(prose.text), pattern.finditer(published), strict=False)
        for written, shown in (it for it in both if it[1]["target"] == NO_NOTE):
            link, target = _described(shown), written["target"]
            name = target if pattern is _WIKILINK else unquote(unescape(target.strip("<>")))
            leads = library.follow(" ".join(name.split()), prose.pack, prose.span).found
            if len(leads) == 1:
                link |= {"to": leads[0].address, "written": written[0], "target": target}
            found.append(link)
    return found


def with_links_restored(text: str, links: list[Link], revealed: Container[str]) -> str:
    """Gives the blanked links their targets again. Those to `revealed` addresses have them."""
    links = [it for it in links if it.get("to") not in revealed]
    blanks = [it for each in _PATTERNS for it in each.finditer(text) if it["target"] == NO_NOTE]
    now = list(map(_described, blanks))
    pairs = best_pairs(_candidates(links, now))
    for old, new in sorted(pairs.items(), key=lambda it: -blanks[it[1]].start()):
        link, blank = links[old], blanks[new]
        if "to" in link:
            is_same = link["label"] == now[new]["label"]
            start, end = blank.span() if is_same else blank.span("target")
            text = text[:start] + link["written" if is_same else "target"] + text[end:]
    return text


def without_links(text: str) -> str:
    """Takes out the links, which a source may write in another way than their note does."""
    return _MARKDOWN_LINK.sub(" ", _WIKILINK.sub(" ", text))


def _described(blank: re.Match[str]) -> Link:
    text, (start, end) = blank.string, blank.span()
    before, after = (
        WORD.findall(it.replace(NO_NOTE, "").casefold())
        for it in (text[max(0, start - _NEAR_LETTERS) : start], text[end : end + _NEAR_LETTERS])
    )
    sort = f"{blank['sort']}[[" if blank.re is _WIKILINK else blank["sort"] or "]"
    return {
        # No page shows the label of an embed that finds nothing, so that is blanked too.
        "label": "" if sort.startswith("!") else blank["label"] or "",
        "before": before[::-1][:_NEAR_WORDS],
        "after": after[:_NEAR_WORDS],
        "sort": sort,
    }


def _candidates(before: list[Link], now: list[Link]) -> Iterator[tuple[Score, int, int]]:
    for old, link in enumerate(before):
        for new, other in ((at, it) for at, it in enumerate(now) if it["sort"] == link["sort"]):
            near = _nearness(link["before"], other["before"])
            near += _nearness(link["after"], other["after"])
            is_same = link["label"] == other["label"]
            if is_same or near >= _SAME_PLACE:
                yield (is_same, near), old, new


def _nearness(ours: list[str], theirs: list[str]) -> float:
    """Counts the words that both have. The nearest counts 1, the next a half, and so on."""
    shared = (it for it in dict.fromkeys(ours) if it in theirs)
    return sum(1 / (1 + max(ours.index(it), theirs.index(it))) for it in shared)
