"""The properties at the top of a Markdown file, and what they say of who may read it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice

import yaml

from qmr_build.markup.marks import NO, YES, Mark, introduces_gms_part, property_mark
from qmr_build.model.spelling import keyed, near_miss

FENCED = re.compile(r"\s*---[ \t]*\n(.*?)^(?:---|\.\.\.)[ \t]*$", re.DOTALL | re.MULTILINE)
# Left open, or in the TOML of other tools.
_ALMOST_FENCED = re.compile(r"\s*(?:[-+—–]{3,}|[—–]).*")
# MkDocs also takes `name: value` lines at the very top, with no dashes round them.
_BARE = re.compile(r"\s*(?:(?:[ ]{0,3}[\w-]+:|[ ]{4}|\t).*\n)*")
_FIELD = re.compile(r"^[ \t]*([\w-]+):(.*)", re.MULTILINE)
_HIDING = re.compile(
    r"^[^\w\n]*(?:secret|private|draft|publish)[^\w\n]*?[:=]", re.IGNORECASE | re.MULTILINE
)
_HIDERS = keyed(["secret", "gm_notes"])
_TAGS_FIELD = re.compile(r"^tags?[ \t]*:.*(?:\n[ \t-].*)*", re.IGNORECASE | re.MULTILINE)
_HASH_BETWEEN = re.compile(r"([^\s,:\[-] +)#(?=[^\s#])")
_HASH = re.compile(r"(?<=[\s,\[])#(?=[^\s#])")
_NOTHING = {"", "~", "null"}
_MOST_ITEMS = 200


@dataclass(frozen=True)
class FrontMatter:
    fields: dict[str, list[str]] = field(default_factory=dict)
    """Each one's text, or the texts in its list."""
    end: int = 0
    """Where the text after it starts."""
    unreadable_line: int | None = None

    def text(self, *names: str) -> str | None:
        return next((it for name in names for it in self.fields.get(name, ())), None)

    @cached_property
    def mark(self) -> Mark:
        """All that its properties say of the file. One that cannot be read may say `secret`."""
        mark = Mark.SECRET if self.unreadable_line else Mark.NONE
        for name, values in self.fields.items():
            mark |= property_mark(name, values) or Mark.NONE
        return mark

    @property
    def for_gm(self) -> list[str]:
        """Its `gm_notes`, and the secret itself if it is told there, as in `secret: He did it`."""
        told = (it for it in self.fields.get("secret", ()) if it.lower() not in YES | NO)
        return [*told, *self.fields.get("gm_notes", ())]


def field_meant(name: str) -> str:
    """A property's name in small letters. A misspelt `secret` or `gm_notes` is read as meant."""
    if meant := near_miss(name, _HIDERS):
        return meant
    is_notes = introduces_gms_part(name) and property_mark(name, ()) is None
    return "gm_notes" if is_notes else name.lower()


def with_plain_tags(fields: str) -> str:
    """Front matter without the `#` of any tag under `tags`, which YAML would take for a comment.

    Everything stays in its column. A `#` between two tags becomes a comma.
    """
    return _TAGS_FIELD.sub(lambda it: _HASH.sub(" ", _HASH_BETWEEN.sub(r"\1,", it[0])), fields)


def front_matter(text: str) -> FrontMatter:
    """Reads the top of a text whose lines end in `\\n`."""
    if fenced := FENCED.match(text):
        # As when a template has been inserted above it.
        second = FENCED.match(text, fenced.end())
        if second and (hiding := _HIDING.search(text, *second.span(1))):
            return FrontMatter(unreadable_line=text.count("\n", 0, hiding.start()) + 1)
        return _from_yaml(fenced[1], text.count("\n", 0, fenced.start(1)) + 1, fenced.end())
    if _ALMOST_FENCED.match(text) and _HIDING.search(text):
        return FrontMatter(unreadable_line=1)
    bare = _BARE.match(f"{text}\n")
    assert bare
    fields = _gathered((name, [value]) for name, value in _FIELD.findall(bare[0]))
    # Without one of these, lines such as `Race: Elf` are part of the text.
    is_meant = fields.keys() & {"title", "draft", "publish", "gm_notes"}
    return FrontMatter(fields, bare.end()) if is_meant else FrontMatter()


def _from_yaml(text: str, first_line: int, end: int) -> FrontMatter:
    try:
        # Nodes keep `1984` as it was typed, and both of two fields that have one name.
        node = yaml.compose(with_plain_tags(text), yaml.BaseLoader)
    except (yaml.YAMLError, RecursionError, ValueError, OverflowError) as problem:
        mark = getattr(problem, "problem_mark", None)
        return FrontMatter(unreadable_line=first_line + (mark.line if mark else 0))
    if not isinstance(node, yaml.MappingNode):
        # Prose between two rules, unless it is a slip such as `secret:true`.
        is_slip = _HIDING.search(text)
        return FrontMatter(end=0 if node else end, unreadable_line=first_line if is_slip else None)
    for name, value in node.value:
        word = name.value.lower() if isinstance(name, yaml.ScalarNode) else "<<"
        is_text = isinstance(value, yaml.ScalarNode)
        if _HIDING.match(word) or (not is_text and word in ("secret", "draft", "publish", "<<")):
            return FrontMatter(unreadable_line=first_line + name.start_mark.line)
    pairs = ((name.value, list(islice(_texts(value), _MOST_ITEMS))) for name, value in node.value)
    return FrontMatter(_gathered(pairs), end)


def _texts(node: yaml.Node) -> Iterator[str]:
    for item in node.value if isinstance(node, yaml.SequenceNode) else [node]:
        if isinstance(item, yaml.ScalarNode):
            # An escape can spell half a letter, which no file can hold.
            yield item.value.encode(errors="replace").decode()


def _gathered(pairs: Iterator[tuple[str, list[str]]]) -> dict[str, list[str]]:
    fields: dict[str, list[str]] = {}
    for name, values in pairs:
        kept = [it.strip() for it in values if it.strip() not in _NOTHING]
        fields.setdefault(field_meant(name), []).extend(kept)
    return fields
