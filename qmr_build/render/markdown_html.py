"""Parsed Markdown as HTML, with its links, pictures and embeds filled in from the library."""

import re
import secrets
import zlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any
from urllib.parse import quote

from markdown_it import MarkdownIt
from markdown_it.common.utils import escapeHtml
from markdown_it.token import Token
from markupsafe import Markup

from qmr_build.load.limits import MAX_NOTE_LETTERS
from qmr_build.markup.contents import contents, part_with_id, target_of
from qmr_build.markup.links import PICTURE_ENDINGS, is_picture
from qmr_build.markup.obsidian import words_of
from qmr_build.markup.parser import WEB, new_parser, parse, parse_inline
from qmr_build.model import Attachment, Entry, Library, Note, Prose
from qmr_build.render.links import href_of
from qmr_build.render.pictures import published

Embed = Callable[[Entry], str]
"""Gives the HTML that stands for an entry inside another's page."""

_DEEPEST_EMBED = 3
_MOST_EMBEDS = 200
_SIZE = re.compile(r"(?:^|\|)\s*(\d{1,4})(?:x\d{1,4})?\s*$")
# No writer can guess it, and its quotes would be escaped if it came to lie inside an attribute.
_SLOT = f'<span title="{secrets.token_hex(16)}"></span>'


@dataclass
class _Room:
    """How much more one passage may embed, at any depth."""

    embeds: int = _MOST_EMBEDS
    letters: int = MAX_NOTE_LETTERS


@dataclass
class Passage:
    prose: Prose
    library: Library
    root: str
    embed: Embed | None = None
    """Without it, an embed is only a link."""
    within: tuple[tuple[Entry, str], ...] = ()
    """The notes, or the parts of them, that it is embedded through."""
    room: _Room = field(default_factory=_Room)
    embedded: list[str] = field(default_factory=list)
    link_end: str = ""

    def html(self, part: str = "") -> Markup:
        """All of it, or the part that has that id."""
        prose = self.prose
        tokens = parse(prose.text, prose.in_note)
        html = self._rendered(part_with_id(tokens, part) if part else tokens)
        if prose.in_note and contents(prose.text, True).html:
            # Imported late: few notes need it.
            from qmr_build.markup.sanitise import sanitise

            html = sanitise(html, self._relinked)
        # The sanitiser would take the scripts' hooks from a stat block, so embeds go in after it.
        return Markup(re.sub(rf"{_SLOT}(\d+);", lambda it: self.embedded[int(it[1])], html))

    def inline(self) -> Markup:
        return Markup(self._rendered(parse_inline(self.prose.text)))

    def link(self, target: str, label: str) -> str:
        """`label` is HTML already."""
        href = self.href(target)
        return f'<a href="{escapeHtml(href)}">{label}</a>' if href else label

    def href(self, target: str) -> str | None:
        if file := self.prose.attachments.get(target):
            return self._address_of(file)
        return href_of(target, self.prose, self.library, self.root)

    def shown(self, target: str, label: str) -> str:
        """What cannot be found shows nothing, not even its name, which may be a secret's."""
        file = self.prose.attachments.get(target)
        if file and file.name.lower().endswith((*PICTURE_ENDINGS, ".svg")):
            return self._picture(file, "" if is_picture(label) else label)
        found, place = self.library.follow(target, self.prose.pack, self.prose.span)
        if not file and len(found) != 1:
            return ""
        is_lost = place and not file and isinstance(found[0], Note) and not found[0].id_for(place)
        if file or is_lost or not self.embed or not self.room.embeds:
            return self.link(target, escapeHtml(label))
        self.room.embeds -= 1
        is_note = isinstance(found[0], Note)
        html = self._note(found[0], place, target) if is_note else self.embed(found[0])
        self.embedded.append(f'<div class="qmr-embed">{html}</div>')
        return f"{_SLOT}{len(self.embedded) - 1};"

    def _note(self, note: Entry, place: str, target: str) -> str:
        assert isinstance(note, Note)
        source = f'<p class="qmr-note">From {self.link(target, escapeHtml(note.name))}</p>'
        part, text = place and note.id_for(place), note.description
        is_endless = (note, place) in self.within or len(self.within) >= _DEEPEST_EMBED
        if not text or is_endless or len(text.text) > self.room.letters:
            return source
        self.room.letters -= len(text.text)
        inner = replace(self, prose=text, within=(*self.within, (note, place)), embedded=[])
        # Its ids are for its own page.
        return re.sub(r'(<\w+) id="(?!fn)[^"]*"', r"\1", str(inner.html(part or ""))) + source

    def _picture(self, file: Attachment, label: str) -> str:
        asked, alt = _SIZE.search(label), _SIZE.sub("", label).strip()
        size = f' width="{asked[1]}"' if asked else ""
        if is_picture(file.name):
            picture = published(file.file)
            width = int(asked[1]) if asked else picture.width
            size = f' width="{width}" height="{round(width * picture.height / picture.width)}"'
        source = escapeHtml(self._address_of(file))
        return f'<img src="{source}" alt="{escapeHtml(alt)}"{size} loading="lazy">'

    def _address_of(self, file: Attachment) -> str:
        return self.root + (
            published(file.file).path if is_picture(file.name) else quote(file.name)
        )

    def _relinked(self, address: str) -> str:
        file = self.prose.attachments.get(address)
        return self._address_of(file) if file else address

    def _rendered(self, tokens: Sequence[Token]) -> str:
        writer = _writer()
        # Each passage of a page numbers its footnotes from 1, so their ids need its words too.
        words = "".join(words_of(it) for it in tokens if it.type == "inline")
        env = {"passage": self, "docId": f"{zlib.crc32(words.encode()):x}"}
        return str(writer.renderer.render(tokens, writer.options, env))


def _wikilink(token: Token, passage: Passage) -> str:
    label = escapeHtml(token.content)
    return label if passage.link_end else passage.link(token.info, label)


def _embed(token: Token, passage: Passage) -> str:
    return passage.shown(token.info, token.content)


def _image(token: Token, passage: Passage) -> str:
    label, source = words_of(token), str(token.attrs["src"])
    if target := target_of(token):
        return passage.shown(target, label)
    alt, address = escapeHtml(_SIZE.sub("", label)), escapeHtml(source)
    if not source:
        return alt
    # An entry's page asks nothing of another site.
    if passage.prose.in_note and (not WEB.match(source) or is_picture(source.partition("?")[0])):
        return f'<img src="{address}" alt="{alt}" loading="lazy">'
    return f'<a href="{address}">{alt or address}</a>'


def _link_open(token: Token, passage: Passage) -> str:
    target, typed = target_of(token), str(token.attrs["href"])
    href = passage.href(target) if target else not typed.lower().startswith("data:") and typed
    title = f' title="{escapeHtml(str(token.attrs["title"]))}"' if "title" in token.attrs else ""
    passage.link_end = "</a>" if href else "</span>"
    return f'<a href="{escapeHtml(href)}"{title}>' if href else "<span>"


def _link_close(token: Token, passage: Passage) -> str:
    end, passage.link_end = passage.link_end, ""
    return end


def _softbreak(token: Token, passage: Passage) -> str:
    return "<br>\n" if token.meta.get("meant") and passage.prose.keeps_breaks else "\n"


@cache
def _writer() -> MarkdownIt:
    writer = new_parser(in_note=True)

    def add(name: str, rule: Callable[[Token, Passage], str]) -> None:
        def render(_: object, tokens: Sequence[Token], at: int, options: object, env: Any) -> str:
            return rule(tokens[at], env["passage"])

        writer.add_render_rule(name, render)

    for rule in _wikilink, _embed, _image, _link_open, _link_close, _softbreak:
        add(rule.__name__.lstrip("_"), rule)
    add("table_open", lambda token, _: f'<div{_id(token)} class="prose-table" tabindex="0"><table>')
    add("table_close", lambda *_: "</table></div>")
    add("block_mark", lambda token, _: _anchor(token))
    add("html_block", lambda token, _: _anchor(token) + token.content)
    return writer


def _anchor(token: Token) -> str:
    """Returns an empty element for links to reach, where a marked block has no tag of ours."""
    return f"<div{_id(token)}></div>" if "id" in token.attrs else ""


def _id(token: Token) -> str:
    return f' id="{token.attrs["id"]}"' if "id" in token.attrs else ""
