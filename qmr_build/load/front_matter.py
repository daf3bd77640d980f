"""What the top of a Markdown file says about it, and above all who may see it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path

import yaml

from qmr_build.diagnostics import FaultError
from qmr_build.load.source import decode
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
_GM_TAG = re.compile(r"(?<![\w/-])(?:secret|private|[gd]m(?:[-_ ]?only)?)(?![\w-])", re.IGNORECASE)
_NOTHING = {"", "~", "null"}
_NO = {"false", "no", "n", "off", "0"}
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

    @property
    def secret(self) -> bool:
        """Whatever is not plainly false is true. A tag will do, unless the field says otherwise."""
        said = [it for name in ("secret", "private") for it in self.fields.get(name, ())]
        tags = (it for name in ("tags", "tag") for it in self.fields.get(name, ()))
        return any(it.lower() not in _NO for it in said) if said else any(map(_GM_TAG.search, tags))

    @property
    def for_gm(self) -> list[str]:
        """With a `secret` that is no yes or no, but the secret itself."""
        told = (it for it in self.fields.get("secret", ()) if " " in it)
        return [*told, *self.fields.get("gm_notes", ())]

    @property
    def draft(self) -> bool:
        """`publish: false` is Obsidian's word for it. A drawing's file is not for reading."""
        said = (it for name in ("publish", "dg-publish") for it in self.fields.get(name, ()))
        if "excalidraw-plugin" in self.fields or any(it.lower() in _NO for it in said):
            return True
        return any(it.lower() not in _NO for it in self.fields.get("draft", ()))

    @property
    def is_public(self) -> bool:
        return not (self.unreadable_line or self.draft or self.secret)


def is_hidden(page: bytes | str) -> bool:
    """Whether the public must not see a file: it is secret or a draft, or there is no telling."""
    data = page if isinstance(page, bytes) else page.encode(errors="replace")
    try:
        return not front_matter("\n".join(decode(data, Path(), "").lines)).is_public
    except FaultError:
        return True


def front_matter(text: str) -> FrontMatter:
    """Of text whose lines end in `\\n`."""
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
    return FrontMatter(fields, bare.end() if is_meant else 0)


def _from_yaml(text: str, first_line: int, end: int) -> FrontMatter:
    try:
        # Nodes keep `1984` as it was typed, and both of two fields that have one name.
        node = yaml.compose(text, yaml.BaseLoader)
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
    """A misspelt `secret` still hides."""
    fields: dict[str, list[str]] = {}
    for name, values in pairs:
        kept = [it.strip() for it in values if it.strip() not in _NOTHING]
        fields.setdefault(near_miss(name, _HIDERS) or name.lower(), []).extend(kept)
    return fields
