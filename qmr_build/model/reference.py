"""The two ways in which one entry names another: a reference field, and a link in prose."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

from qmr_build.diagnostics import Span

# The `\|` is how a bar is written inside a Markdown table.
LINK = re.compile(r"\[\[(?P<target>[^\[\]|\\]{1,300})(?:\\?\|(?P<label>[^\[\]]{1,300}))?\]\]")
_LINK_OUTSIDE_CODE = re.compile(rf"`[^`]*`|\\.|{LINK.pattern}")


class Missing(Enum):
    """What it means when a reference finds nothing."""

    WRONG = auto()
    INVENTED = auto()
    """A player may have made it up."""
    FINE = auto()


@dataclass(frozen=True, slots=True)
class Ref:
    text: str
    pack: str
    kinds: tuple[str, ...]
    """The kinds that it may find. None at all means any."""
    span: Span
    backlink: str | None = None
    """The heading under which the target's page lists the entry that refers to it."""
    missing: Missing = Missing.WRONG
    private: bool = False
    """It stands in `gm_notes`."""
    in_prose: bool = False


@dataclass(frozen=True, slots=True)
class Prose:
    """Markdown, whose links are looked up from `pack`."""

    text: str
    pack: str

    def references(self, span: Span, *, private: bool = False) -> Iterator[Ref]:
        has_code = "`" in self.text or "\\" in self.text
        links = (_LINK_OUTSIDE_CODE if has_code else LINK).finditer(self.text)
        for target in {" ".join(link["target"].split()): None for link in links if link["target"]}:
            yield Ref(target, self.pack, (), span, "Mentioned in", Missing.WRONG, private, True)

    @property
    def unlinked(self) -> str:
        """The Markdown with each link replaced by its words."""
        return _LINK_OUTSIDE_CODE.sub(lambda m: link_label(m) if m["target"] else m[0], self.text)


@dataclass(frozen=True, kw_only=True, eq=False)
class Notated:
    """Text in a notation of its own. A subclass parses it in `read(span, text)`."""

    span: Span
    text: str

    def __str__(self) -> str:
        return self.text


def link_label(link: re.Match[str]) -> str:
    return link["label"] or link["target"].rpartition("/")[2]
