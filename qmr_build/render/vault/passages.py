"""A writer's text as Markdown that Obsidian shows as the site does, with links into the folder."""

import posixpath
import re
from dataclasses import dataclass
from html import unescape
from urllib.parse import quote, unquote

from qmr_build.diagnostics.wording import printable
from qmr_build.markup.contents import contents
from qmr_build.markup.links import LINK, is_picture, link_label
from qmr_build.markup.outline import Outline
from qmr_build.markup.parser import WEB, parse
from qmr_build.model import Attachment, Entry, Library, Prose
from qmr_build.render.outline import escaped
from qmr_build.render.published_text import ADDRESS, carried_name, published_text
from qmr_build.render.vault.layout import Layout, anchor, wikilink

_OBSIDIANS_MARKS = re.compile(r"\^|(?<=[%<])%|(?<==)=")
_ITEMS_NUMBER = re.compile(r"^\d+(?=[.)](?: |$))")
_MARKDOWN_LINK = (
    r"\[(?P<words>[^\[\]]*)\]\(\s*(?P<to><[^<>\n]*>|(?:[^\s()<>]|\([^\s()]*\))+)"
    r"""(?:\s+(?:"[^"]*"|'[^']*'))?\s*\)"""
)
_LINKS = rf"\\.|(?P<embed>!?)(?:{LINK.pattern}|{_MARKDOWN_LINK})"
_IN_NOTE = re.compile(rf"{_LINKS}|{ADDRESS.pattern}")
# In an entry the site shows these marks as text. Obsidian would make HTML, tags or sums of them.
_IN_ENTRY = re.compile(
    rf"{_LINKS}|<https?://[^\s<>]*>|https?://[^\s<>\[\]]*"
    r"|(?P<mark>[<$]|(?<!\S)#(?=[^\s#])|\[(?=\[)|!(?=\[[^\^])|(?<=\])\((?!https?:))"
    r"|(?P<definition>^ {0,3}(?=\[[^\]^]*\]:))",
    re.MULTILINE,
)
# Dataview and Templater run code that starts in these ways, and a pack may be a stranger's.
_PLUGINS_FENCE = re.compile(r"(```|~~~)[ \t]*(?!ad-|mermaid)[A-Za-z][\w-]*[ \t]*$", re.MULTILINE)
_PLUGINS_CODE = re.compile(r"(?<=<)(?=%)|(?<=`)(?=\s*\$?=[^=])")
_WORD_JOINER = "\u2060"
_ENDS_ITS_LINE = re.compile(r"^[ >]*\[!|  $|\\$")
_BAR = re.compile(r"(\\.)|\|")


def as_plain_text(text: str) -> str:
    """Gives one line of Markdown that Obsidian shows as exactly `text`."""
    return _OBSIDIANS_MARKS.sub(r"\\\g<0>", _ITEMS_NUMBER.sub(r"\g<0>\\", escaped(text)))


def for_cell(markdown: str) -> str:
    """Escapes each bar that would end a table's cell."""
    return _BAR.sub(lambda it: it[1] or r"\|", markdown)


@dataclass(frozen=True)
class Passages:
    """Rewrites the texts that go in one note."""

    library: Library
    layout: Layout
    path: str
    gm: bool

    def copy(self, file: Attachment) -> str:
        return self.layout.copy(file, self.stem)

    @property
    def stem(self) -> str:
        return posixpath.basename(self.path).removesuffix(".md")

    def markdown(self, prose: Prose) -> str:
        """Rewrites a text. Unless it is for the GM, it keeps no word that the site leaves out."""
        text = printable(prose.text if self.gm else published_text(prose, self.library))
        files = {**prose.attachments, **{carried_name(it): it for it in prose.attachments.values()}}
        outside_code = Outline(text).prose

        def rewritten(found: re.Match[str]) -> str:
            parts, whole = found.groupdict(), found[0]
            if outside_code[found.start() : found.end()].isspace() and whole.strip():
                return whole
            if parts["target"]:
                target = " ".join(parts["target"].split())
                return self._link(prose, files, target, link_label(found), bool(parts["embed"]))
            if written := parts["to"] or parts.get("address"):
                address = unescape(written.strip("\"'<>"))
                target = address if address in files else unquote(address)
                if target not in files and target not in contents(text, prose.in_note).targets:
                    return whole if prose.in_note else _outward_link(found)
                if parts["to"]:
                    return self._link(prose, files, target, parts["words"], bool(parts["embed"]))
                quotes = '"' * ("=" in parts["lead"])
                return f"{parts['lead']}{quotes}{self._address(prose, files, target)}{quotes}"
            if parts.get("definition") is not None:
                return f"{whole}\\"
            return f"\\{whole}" if parts.get("mark") else whole

        result = (_IN_NOTE if prose.in_note else _IN_ENTRY).sub(rewritten, text)
        if not prose.in_note:
            result = _PLUGINS_CODE.sub(_WORD_JOINER, _PLUGINS_FENCE.sub(r"\1text", result))
        return _laid_out(result, prose)

    def _link(
        self, prose: Prose, files: dict[str, Attachment], target: str, label: str, is_embed: bool
    ) -> str:
        """Writes a link or an embed, or only its words if its target is not in the folder."""
        lead = "!" * is_embed
        if file := files.get(target):
            if not is_picture(file.name):
                return lead + wikilink(self.copy(file), label, anchor(target.partition("#")[2]))
            # A label may end in a width, as in `The wheel|300`.
            words, bar, width = label.rpartition("|")
            words, width = (words, bar + width) if bar and width[:1].isdigit() else (label, "")
            link = wikilink(self.copy(file), "" if is_embed and is_picture(words) else words)
            return f"{lead}{link[:-2]}{width * is_embed}]]"
        found, place = self.library.follow(target, prose.pack, prose.span)
        if len(found) != 1:
            return "" if is_embed else as_plain_text(label)
        if path := self.layout.notes.get(found[0]):
            return lead + wikilink(path, "" if is_embed else label, _place_in(found[0], place))
        return as_plain_text(label)

    def _address(self, prose: Prose, files: dict[str, Attachment], target: str) -> str:
        """Gives the address for a link's definition, or for HTML."""
        found, _ = self.library.follow(target, prose.pack, prose.span)
        note = self.layout.notes.get(found[0]) if len(found) == 1 else None
        path = self.copy(files[target]) if target in files else note
        return quote("../" * self.path.count("/") + path) if path else "#"


def _outward_link(found: re.Match[str]) -> str:
    """Keeps an entry's link to the web, which embeds nothing. Any other address is only text."""
    if not WEB.match(found["to"].lstrip("<")):
        return as_plain_text(found[0])
    words = re.sub(r"(?<!\\)<", r"\\<", found["words"]) or as_plain_text(found["to"])
    return f"[{words}]({found['to']})"


def _place_in(entry: Entry, place: str) -> str:
    """Gives the heading or the block that a link names, or nothing if the text has no such."""
    if not place or not entry.description:
        return ""
    found = contents(entry.description.text, entry.description.in_note)
    wanted = found.id_for(place)
    heading = next((it.words for it in found.headings if it.id == wanted), None)
    return anchor(heading) if heading else place.rpartition("#")[2] if wanted else ""


def _laid_out(text: str, prose: Prose) -> str:
    """Mends the layout that Obsidian would read differently from the site.

    It breaks a line wherever the text does, and ends a table's cell at a link's bar. A fence that
    is left open would take in the rest of the note.
    """
    if "\n" not in text and not text.startswith(("```", "~~~")):
        return text
    lines, wrapped = text.split("\n"), set[int]()
    tokens = parse(f"{text}\n\nend", prose.in_note)
    for token in tokens:
        start, end = token.map or (0, 0)
        if token.type == "table_open":
            rows = lines[start:end]
            lines[start:end] = [LINK.sub(lambda it: for_cell(it[0]), row) for row in rows]
        elif token.type == "paragraph_open" and not prose.keeps_breaks:
            inner = range(start + 1, min(end, len(lines)))
            wrapped.update(at for at in inner if not _ENDS_ITS_LINE.search(lines[at - 1]))
    joined = (
        f" {line.lstrip(' >')}" if at in wrapped else f"\n{line}" for at, line in enumerate(lines)
    )
    closing = f"\n{tokens[-1].markup}" if tokens[-1].type == "fence" else ""
    return "".join(joined)[1:] + closing
