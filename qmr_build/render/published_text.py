"""Markdown as a site's source carries it: it renders as before, and holds nothing unshown.

What a writer types can say more than its page does. A picture's file has a name, a link may lead to
a secret and show only its label, and some HTML is dropped.
"""

import re
from dataclasses import replace
from functools import partial
from html import unescape
from urllib.parse import unquote

from qmr_build.load.pictures.carried import file_name
from qmr_build.markup.contents import contents
from qmr_build.markup.links import is_picture, link_label, with_links_replaced
from qmr_build.markup.outline import Outline
from qmr_build.model import Attachment, Library, Prose
from qmr_build.render import prose as rendering
from qmr_build.render.pictures import published

_NOWHERE = "-"
NO_NOTE = f"{_NOWHERE}.md"
"""What stands for the target of a link that finds nothing."""

_NOT_ALL_SHOWN = re.compile(r"!\[\[|\[\[[^\]]*[|/#]")
_BEYOND_LINKS = re.compile(r"[<^]|\][(:]|\[!|```|~~~|\|.*\n.*-")
ADDRESS = re.compile(
    r"""(?P<lead>\]\(\s*|\]:\s*|\b(?:src|href|poster)\s*=\s*)"""
    r"""(?P<address>"[^"]*"|'[^']*'|<[^<>\n]*>|(?:[^\s()<>]|\([^\s()]*\))+)"""
)
_WORD = re.compile(r"[^\W_]+")
_MOST_TRIALS = 200


def published_text(prose: Prose, library: Library) -> str:
    """`library` is the public one, in which a link to a secret finds nothing."""
    text = _retargeted(prose, library)
    if not _BEYOND_LINKS.search(text):
        return text
    return _without_unshown_words(replace(prose, text=text), library)


def with_carried_names(prose: Prose) -> str:
    """Gives a text with its pictures renamed as in a source, and nothing else changed."""
    return _retargeted(prose, None) if prose.attachments else prose.text


def carried_name(file: Attachment) -> str:
    """Gives the name that a file has in the source. A picture's own name is not on the site."""
    return file_name(published(file.file).id) if is_picture(file.name) else file.name


def _retargeted(prose: Prose, library: Library | None) -> str:
    """Renames the pictures. Given a library, it also blanks the targets that find nothing there."""
    text = prose.text
    if prose.attachments or _NOT_ALL_SHOWN.search(text):
        text = with_links_replaced(text, partial(_wikilink, prose, library))
    if not _BEYOND_LINKS.search(text):
        return text
    outside_code = Outline(text).prose
    return ADDRESS.sub(
        lambda it: _address(prose, library, it) if outside_code[it.start()] != " " else it[0], text
    )


def _target(target: str, prose: Prose, library: Library | None) -> str | None:
    """Gives what to write in place of a link's target, or None if the page gives it away."""
    if file := prose.attachments.get(target):
        return carried_name(file) if is_picture(file.name) else None
    if not library or len(library.follow(target, prose.pack, prose.span).found) == 1:
        return None
    return f"{_NOWHERE}.png" if is_picture(target) else NO_NOTE


def _wikilink(prose: Prose, library: Library | None, link: re.Match[str]) -> str:
    label, is_embed = link_label(link), link[0].startswith("!")
    target = _target(" ".join(link["target"].split()), prose, library)
    if target is None or (not is_embed and link[0] == f"[[{label}]]" and target[0] == _NOWHERE):
        return link[0]
    if not is_embed:
        return f"[[{target}|{label}]]"
    is_shown = target[0] != _NOWHERE and not is_picture(label)
    return f"![[{target}|{label}]]" if is_shown else f"![[{target}]]"


def _address(prose: Prose, library: Library | None, found: re.Match[str]) -> str:
    """Rewrites the address in a Markdown link, in a definition or in HTML."""
    written = unescape(found["address"].strip("\"'<>"))
    named = contents(prose.text, prose.in_note).targets
    is_known = unquote(written) in named or written in prose.attachments
    key = written if written in prose.attachments else unquote(written)
    target = _target(key, prose, library) if is_known else None
    if target is None:
        return found[0]
    return found["lead"] + (f'"{target}"' if "=" in found["lead"] else target)


def _without_unshown_words(prose: Prose, library: Library) -> str:
    """Blanks each word that is not on the page, unless the page would be different without it."""
    renamed = {carried_name(it): it for it in prose.attachments.values()}
    prose = replace(prose, attachments={**prose.attachments, **renamed})
    html = rendering.html(prose, library, "")
    shown = set(_WORD.findall(unquote(unescape(html)).casefold()))
    # What is left in a wikilink names something public.
    words = _WORD.findall(with_links_replaced(prose.text, lambda link: " "))
    known = {*shown, *_WORD.findall(" ".join(renamed)), "md", "png"}
    doubtful = [it for it in dict.fromkeys(words) if len(it) > 2 and it.casefold() not in known]
    stand_ins = {word: f"x{number}" for number, word in enumerate(doubtful)}

    def without(some: list[str], text: str) -> str:
        unwanted = set(some)
        return _WORD.sub(lambda it: stand_ins[it[0]] if it[0] in unwanted else it[0], text)

    text, waiting = prose.text, [doubtful] if doubtful else []
    for _ in range(_MOST_TRIALS):
        if not waiting:
            break
        some = waiting.pop()
        trial = without(some, text)
        if rendering.html(replace(prose, text=trial), library, "") == html:
            text = trial
        elif len(some) > 1:
            waiting += some[::2], some[1::2]
    # It is better to spoil a strange page than to give a word away.
    return without([word for some in waiting for word in some], text)
