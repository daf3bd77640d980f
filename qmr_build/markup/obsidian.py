"""Rules for the parser: links, embeds, highlights, callouts, tasks, and ids to link to."""

import re
from collections import Counter
from itertools import count

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from qmr_build.markup.links import LINK, heading_id, is_picture, link_label

_HIGHLIGHT = re.compile(r"==(?![\s=])(.{1,1000}?)(?<![\s=])==", re.DOTALL)
_CALLOUT = re.compile(r"\[!(?P<type>[^\]|\n]+)[^\]\n]*\](?P<fold>[+-]?)(?P<title>.*)\n?")
_TASK = re.compile(r"\[([ xX/?!>-])\] ")
_BLOCK_ID = re.compile(r"(?:\A|\s)(\^[A-Za-z0-9-]{3,})\Z")
_COLOURS = {
    "green": ("tip", "hint", "important", "success", "check", "done"),
    "red": ("warning", "caution", "attention", "failure", "fail", "missing", "danger", "error"),
    "violet": ("example", "question", "help", "faq"),
    "plain": ("quote", "cite"),
}
_WRAPPED_WIDTHS = range(60, 121)
_WRAPPED_LINE = re.compile(r"^.{60,120}\n[ >]*[a-z]", re.MULTILINE)
_LABEL = re.compile(r"\s*[*_]*[A-Z][\w ]{0,30}[*_]*:")
_SITES_IDS = ("content", "menu")
# The parser has taken every one of these out of the text by now.
_BAR = "\0"


def obsidian_plugin(parser: MarkdownIt) -> None:
    parser.inline.ruler.before("link", "wikilink", _wikilink)
    parser.inline.ruler.before("link", "highlight", _highlight)
    parser.core.ruler.before("block", "hide_bars", _hide_bars)
    for rule in _show_bars, _callouts, _tasks, _block_ids:
        parser.core.ruler.before("inline", rule.__name__, rule)
    for rule in _headings, _paragraphs:
        parser.core.ruler.push(rule.__name__, rule)


def words_of(inline: Token) -> str:
    """A line's words, without its marks, HTML or embeds."""
    parts = (it for it in inline.children or () if it.type not in ("html_inline", "embed", "image"))
    return "".join(" " if "break" in it.type else it.content for it in parts)


def _wikilink(state: StateInline, silent: bool) -> bool:
    is_embed = state.src[state.pos] == "!"
    link = LINK.match(state.src, state.pos + is_embed, state.posMax)
    if link and not silent:
        token = state.push("embed" if is_embed else "wikilink", "", 0)
        token.content, token.info = link_label(link), " ".join(link["target"].split())
    if link:
        state.pos = link.end()
    return bool(link)


def _highlight(state: StateInline, silent: bool) -> bool:
    found = _HIGHLIGHT.match(state.src, state.pos, state.posMax)
    if silent or not found:
        return False
    end = state.posMax
    state.push("mark_open", "mark", 1).attrSet("class", "prose-mark")
    state.pos, state.posMax = found.span(1)
    state.md.inline.tokenize(state)
    state.push("mark_close", "mark", -1)
    state.pos, state.posMax = found.end(), end
    return True


def _hide_bars(state: StateCore) -> None:
    """So that the bar before a link's label does not end a table's cell."""
    state.src = LINK.sub(lambda link: link[0].replace("|", _BAR), state.src)


def _show_bars(state: StateCore) -> None:
    for token in state.tokens:
        token.content, token.info = token.content.replace(_BAR, "|"), token.info.replace(_BAR, "|")


def _callouts(state: StateCore) -> None:
    """A quotation that starts with `[!type]`. A sign after that makes it fold."""
    tokens, kept = state.tokens, []
    quotes: list[Token] = []
    for at, token in enumerate(tokens):
        kept.append(token)
        if token.type == "blockquote_close":
            token.tag = quotes.pop().tag
        elif token.type == "blockquote_open":
            quotes.append(token)
            first = tokens[at + 2] if tokens[at + 1].type == "paragraph_open" else None
            if first and (head := _CALLOUT.match(first.content)):
                first.content = first.content[head.end() :]
                tokens[at + 1].hidden = tokens[at + 3].hidden = not first.content
                kept += _as_callout(token, head)
    state.tokens = kept


def _as_callout(quote: Token, head: re.Match[str]) -> list[Token]:
    """Gives its title."""
    sort = head["type"].strip().lower()
    colour = next((name for name, sorts in _COLOURS.items() if sort in sorts), "blue")
    quote.tag, tag = ("details", "summary") if head["fold"] else ("div", "p")
    quote.attrSet("class", f"prose-callout prose-callout--{colour}")
    if head["fold"] == "+":
        quote.attrSet("open", "")
    return [
        Token("title_open", tag, 1, block=True),
        Token(
            "inline",
            "",
            0,
            content=head["title"].strip() or (sort.upper() if len(sort) < 3 else sort.capitalize()),
            children=[],
        ),
        Token("title_close", tag, -1, block=True),
    ]


def _tasks(state: StateCore) -> None:
    for item, line in zip(state.tokens, state.tokens[2:], strict=False):
        if item.type == "list_item_open" and (box := _TASK.match(line.content)):
            item.attrSet("class", "prose-task")
            line.content = f"{'☐' if box[1] == ' ' else '☑'} {line.content[box.end() :]}"


def _block_ids(state: StateCore) -> None:
    """`^name` ends a paragraph or an item, or stands on its own after any other block."""
    tokens = state.tokens
    blocks: list[Token] = []
    for at, token in enumerate(tokens):
        if token.level == 0 and token.nesting >= 0 and token.type != "inline":
            blocks.append(token)
        if token.type == "paragraph_open" and (name := _BLOCK_ID.search(tokens[at + 1].content)):
            line = tokens[at + 1]
            line.content = line.content[: name.start()]
            owner = tokens[at - 1] if tokens[at - 1].type == "list_item_open" else token
            if not line.content and token.level == 0 and len(blocks) > 1:
                owner, token.hidden, tokens[at + 2].hidden = blocks[-2], True, True
            owner.attrSet("id", name[1])


def _headings(state: StateCore) -> None:
    """Each gets an id of its own. The page's name is its only heading of the first level."""
    headings = [at for at, token in enumerate(state.tokens) if token.type == "heading_open"]
    down = any(state.tokens[at].tag == "h1" for at in headings)
    taken, numbers = {"", *_SITES_IDS}, Counter[str]()
    for at in headings:
        opening, line, closing = state.tokens[at : at + 3]
        name = first = heading_id(words_of(line))
        while name in taken:
            numbers[first] += 1
            name = f"{first}_{numbers[first]}"
        taken.add(name)
        opening.attrSet("id", name)
        opening.tag = closing.tag = f"h{min(6, int(opening.tag[1]) + down)}"


def _paragraphs(state: StateCore) -> None:
    """Obsidian keeps each line break, but one that only wraps a long line was not meant."""
    tokens, is_wrapped = state.tokens, bool(_WRAPPED_LINE.search(state.src))
    for at in (at for at, token in enumerate(tokens) if token.type == "paragraph_open"):
        parts, lines = tokens[at + 1].children or [], tokens[at + 1].content.split("\n")
        breaks = (part for part in parts if part.type in ("softbreak", "hardbreak"))
        for part, line, following in zip(breaks, lines, lines[1:], strict=False):
            may_wrap = is_wrapped and len(line) in _WRAPPED_WIDTHS
            part.meta["meant"] = not may_wrap or bool(_LABEL.match(following))
        if any(it.type == "embed" and not is_picture(it.info) for it in parts):
            # A paragraph cannot hold a stat block.
            closing = next(tokens[it] for it in count(at) if tokens[it].type == "paragraph_close")
            tokens[at].tag = closing.tag = "div"
            tokens[at].attrSet("class", "prose-paragraph")
