"""The text of a note, from its kind's template in `site/templates/vault/`.

In those templates each line is one block of Markdown, and blank lines mean nothing. Whatever they
print is escaped for Markdown, an entry becomes a link, and a tuple is a thing with its remarks.
"""

import re
from base64 import b64encode
from functools import cache
from itertools import pairwise
from typing import Any

from jinja2 import Environment, pass_context
from jinja2.runtime import Context
from markupsafe import Markup

from qmr_build.diagnostics.wording import capitalised, printable
from qmr_build.kinds.pins import pins_to
from qmr_build.kinds.relations import relations_fact, ties_of
from qmr_build.model import Entry, Prose, Ref
from qmr_build.model.entry import Picture
from qmr_build.render.engine import environment_for
from qmr_build.render.outline import NAMED_ONLY
from qmr_build.render.pictures import published
from qmr_build.render.templates import render_alone
from qmr_build.render.vault.layout import anchor, wikilink
from qmr_build.render.vault.passages import Passages, as_plain_text, for_cell
from qmr_build.shipped import SHIPPED

_BREAK = "\0"
"""Stands for the end of a line within a block. `printable` has taken it out of writers' text."""
_MEANT_BREAK = re.compile(r"\s*\n\s*\n\s*|\n(?=[-*+] |\d+[.)] )")


def body(templates: list[str], passages: Passages, **values: Any) -> str:
    """Renders the first of these templates that exists."""
    template = _environment().select_template(templates)
    return _blocks(template.render(values, passages=passages, library=passages.library))


def _blocks(rendered: str) -> str:
    """Puts a blank line between blocks, but not between a list's items or a table's rows."""
    lines = list(filter(None, (line.strip(" ") for line in rendered.split("\n"))))
    parts = lines[:1]
    for above, line in pairwise(lines):
        is_run = above[:2] == line[:2] and line[:2] in ("- ", "| ") and _BREAK not in above + line
        parts += "\n" if is_run else "\n\n", line
    return "".join(parts).replace(_BREAK, "\n")


@pass_context
def _shown(context: Context, value: object) -> Markup:
    """Writes any value as part of a line."""
    passages: Passages = context["passages"]
    if isinstance(value, Ref):
        value = passages.library.resolve(value) or value.text
    if isinstance(value, Markup):
        return value
    if isinstance(value, Entry):
        return _link(context, value)
    if isinstance(value, Prose):
        return Markup(_MEANT_BREAK.sub("<br>", passages.markdown(value)).replace("\n", " "))
    if isinstance(value, tuple):
        return _joined(context, value, " – ")
    return Markup(as_plain_text("" if value is None else str(value)))


@pass_context
def _joined(context: Context, values: Any, between: str = ", ") -> Markup:
    return Markup(between.join(filter(None, (_shown(context, it) for it in values))))


@pass_context
def _link(context: Context, entry: Entry | None, label: str = "", heading: str = "") -> Markup:
    """Writes a link, or only its words if the entry is not in the folder."""
    path = context["passages"].layout.notes.get(entry)
    words = label or (entry.name if entry else "")
    # An underscore is escaped in the heading, and Obsidian does not skip it as it does other marks.
    place = anchor(heading.replace("_", r"\_"))
    return Markup(wikilink(path, words, place) if path else as_plain_text(words))


@pass_context
def _passage(context: Context, prose: Prose | None) -> Markup:
    return Markup(context["passages"].markdown(prose).replace("\n", _BREAK) if prose else "")


@pass_context
def _cell(context: Context, value: object) -> Markup:
    return Markup(for_cell(_shown(context, value)))


@pass_context
def _callout(context: Context, inside: str, sort: str, title: str, fold: str = "") -> Markup:
    """Puts blocks in a callout, which `-` folds. With no blocks it gives nothing."""
    text = _blocks(inside)
    lines = [f"[!{sort}]{fold} {_shown(context, title)}", *text.split("\n")] if text else []
    return Markup(_BREAK.join(f"> {line}" if line else ">" for line in lines))


@pass_context
def _picture(context: Context, picture: Picture) -> Markup:
    return Markup("!" + wikilink(context["passages"].copy(picture.attachment), picture.alt or ""))


@pass_context
def _drawing(context: Context, template: str, **values: Any) -> Markup:
    """Adds a map to the folder as an SVG, and embeds it."""
    passages: Passages = context["passages"]
    drawn = printable(render_alone(f"vault/{template}", **values)).encode()
    return Markup("!" + wikilink(passages.layout.attach(passages.stem, ".svg", drawn)))


def _data_address(picture: Picture) -> str:
    """Gives an address that holds a picture, since an embedded SVG may load no other file."""
    content = published(picture.attachment.file).content
    return f"data:image/webp;base64,{b64encode(content).decode()}"


@cache
def _environment() -> Environment:
    environment = environment_for(SHIPPED / "site" / "templates" / "vault")
    environment.finalize, environment.trim_blocks = _shown, False
    for it in _joined, _link, _passage, _cell, _callout, _picture, _data_address, capitalised:
        environment.filters[it.__name__.lstrip("_")] = it
    environment.globals |= {"NAMED_ONLY": NAMED_ONLY, "drawing": _drawing, "published": published}
    environment.globals |= {it.__name__: it for it in (pins_to, relations_fact, ties_of)}
    return environment
