"""Takes what is hidden out of an entry's fields, before anything else reads them.

Every text in the entry is divided in the same way, whatever its field: comments are dropped, the
GM's callouts join `gm_notes`, and a mark such as the tag `secret` holds for the whole entry.
"""

from dataclasses import dataclass, field
from functools import lru_cache

from qmr_build.diagnostics import Diagnostic, Span, error, warning
from qmr_build.load.codes import INVALID_PAGE, INVALID_VALUE
from qmr_build.load.fields.facts import as_note, as_one_text, is_secret_label
from qmr_build.load.hiding.marked_items import as_meant, divided
from qmr_build.load.yaml.nodes import Fields, Items, Node, Scalar
from qmr_build.markup.hidden import Divided, divide, may_hide
from qmr_build.markup.marks import YES, Mark, property_mark
from qmr_build.model.spelling import keyed, suggestion

_HIDING_FIELDS = keyed(["secret", "gm_notes", "facts"])
_ALSO_CONTENT = ("tags", "status")


@dataclass
class Hidden:
    """What has been found hidden in one entry."""

    mark: Mark = Mark.NONE
    for_gm: list[Scalar] = field(default_factory=list)
    lines: set[int] = field(default_factory=set)
    """The lines of its file that have any hidden text."""
    faults: list[Diagnostic] = field(default_factory=list)

    def public_part(self, text: Scalar, *, name: str = "", heading: str = "") -> Scalar:
        """A field's text without what is hidden in it. The GM's part is noted under `heading`."""
        parts = self._noted(text, divided(text, name))
        self.mark |= parts.mark
        if parts.for_gm:
            span = _line(text, min(parts.hidden_lines))._replace(end_line=text.span.end_line)
            self.for_gm.append(Scalar(span, heading + parts.for_gm))
        is_same = parts.public == text.text
        return text if is_same else Scalar(text.span, parts.public, not parts.public)

    def gms_part(self, text: Scalar) -> Scalar:
        """A text that only the GM reads, without its comments."""
        self.lines.update(range(text.span.line, text.span.end_line + 1))
        return Scalar(text.span, self._noted(text, divide(text.text)).uncommented, text.empty)

    def _noted(self, text: Scalar, parts: Divided) -> Divided:
        for number in parts.hidden_lines:
            span = _line(text, number)
            self.lines.update(range(span.line, span.end_line + 1))
        if doubt := parts.doubt:
            report = error if doubt.stops else warning
            found = report(_line(text, doubt.line), doubt.message, doubt.hint)
            self.faults.append(found.under(INVALID_PAGE))
        return parts


def may_have_hidden(text: str) -> bool:
    """A quick test of a whole file. If it is false, `without_hidden` would change nothing.

    A backslash may start one of YAML's escapes, which can spell any mark.
    """
    return may_hide(text) or "facts" in text.lower() or "\\" in text


def without_hidden(entry: Fields, *, keeps_gms_parts: bool = True) -> tuple[Fields, Hidden]:
    """An entry's fields as they are to be read, and what was hidden in them."""
    hidden, pairs = Hidden(), []
    for name, value in entry.pairs:
        mark = field_mark(name, value)
        hidden.mark |= mark or Mark.NONE
        if _field_meant(name.text) == "facts":
            value = _public_facts(value, hidden)
        if mark is None or name.text.lower() in _ALSO_CONTENT or _field_meant(name.text):
            pairs.append((name, value))
    bare = _without(Fields(entry.span, pairs, entry.braced), hidden)
    assert isinstance(bare, Fields)
    if keeps_gms_parts and hidden.for_gm:
        notes = [it for it in bare.pairs if _field_meant(it[0].text) == "gm_notes"][:1]
        notes = [it for it in notes if isinstance(it[1], Scalar)]
        texts = [
            *(it for _, it in notes if isinstance(it, Scalar) and not it.empty),
            *hidden.for_gm,
        ]
        joined = joined_texts(texts)
        name = notes[0][0] if notes else Scalar(joined.span, "gm_notes")
        bare.pairs = [*(it for it in bare.pairs if it not in notes), (name, joined)]
    return bare, hidden


def joined_texts(texts: list[Scalar]) -> Scalar:
    """Several passages as one, whose span reaches from the first of them to the last."""
    first, last = min(it.span[1:3] for it in texts), max(it.span[3:] for it in texts)
    return Scalar(Span(texts[0].span.source, *first, *last), "\n\n".join(it.text for it in texts))


def field_mark(name: Scalar, value: Node) -> Mark | None:
    """What one field says of its entry, or None if the field is about something else."""
    items = value.items if isinstance(value, Items) else [value]
    texts = [it.text if isinstance(it, Scalar) else "yes" for it in items]
    return property_mark(_field_meant(name.text) or name.text, texts)


@lru_cache(maxsize=1024)
def _field_meant(name: str) -> str | None:
    """Which of the hiding fields a name means. A misspelt one is an error, but still hides."""
    return suggestion(name, _HIDING_FIELDS)


def _public_facts(facts: Node, hidden: Hidden) -> Node:
    """The writer's own fields, less those whose labels say that they are for the GM."""
    if isinstance(facts, Items):
        items = [_public_facts(it, hidden) for it in facts.items]
        kept = [it for it in items if not (isinstance(it, Scalar) and it.empty)]
        return Items(facts.span, kept) if kept else Scalar(facts.span, "", empty=True)
    if not isinstance(facts, Fields):
        return facts
    secret = [pair for pair in facts.pairs if is_secret_label(pair[0].text)]
    if secret:
        # A stray comma or indent may have cut a secret in two, so the other facts' lines count too.
        hidden.lines.update(range(facts.span.line, facts.span.end_line + 1))
    for label, value in secret:
        text = as_one_text(value)
        if not isinstance(text, Scalar) or text.text.lower() in YES:
            message = "a secret fact takes one piece of text, which is what it hides"
            hint = "write the secret here or in `gm_notes`, or give the whole entry `secret: true`"
            hidden.faults.append(error(label.span, message, hint).under(INVALID_VALUE))
        elif not text.empty:
            note = as_note(label.text, hidden.gms_part(text).text.strip())
            hidden.for_gm.append(Scalar(text.span, note))
    public = [pair for pair in facts.pairs if pair not in secret]
    return (
        Fields(facts.span, public, facts.braced) if public else Scalar(facts.span, "", empty=True)
    )


def _without(node: Node, hidden: Hidden, name: str = "", heading: str = "") -> Node:
    """The value of the field `name`, or with no name the whole entry, without what is hidden."""
    if isinstance(node, Scalar):
        return hidden.public_part(node, name=name, heading=heading)
    if isinstance(node, Items):
        return Items(node.span, [_without(it, hidden, name, heading) for it in node.items])
    if name and any(_says_secret(*pair) for pair in node.pairs):
        return _for_gm(node, hidden)
    title = next((it for key, it in node.pairs if key.text == "name"), None)
    if name and isinstance(title, Scalar):
        heading = f"### {' '.join(divide(title.text).public.split())}\n\n"
    pairs = []
    for key, value in node.pairs:
        if _field_meant(key.text) == "gm_notes":
            hidden.lines.add(key.span.line)
            pairs.append((key, _for_gm(value, hidden)))
        elif value is title and isinstance(title, Scalar) and divided(title).for_gm:
            _hide_by_name(title, hidden, is_part=bool(name))
            pairs.append((key, hidden.gms_part(title)))
        else:
            bare = _without(as_meant(key, value), hidden, key.text or " ", heading)
            pairs.append((_name_without(key, hidden), bare))
    return Fields(node.span, pairs, node.braced)


def _hide_by_name(title: Scalar, hidden: Hidden, *, is_part: bool) -> None:
    """A name such as `The Vault (secret)` hides its entry. In a part of one, it is an error."""
    hidden.mark |= Mark.SECRET
    if is_part:
        message = "this name says that it is secret, and its text would be shown to the players"
        hint = "move this part into `gm_notes`, or give it `secret: true` if it takes that"
        hidden.faults.append(error(title.span, message, hint).under(INVALID_VALUE))


def _for_gm(node: Node, hidden: Hidden) -> Node:
    if isinstance(node, Scalar):
        return hidden.gms_part(node)
    hidden.lines.update(range(node.span.line, node.span.end_line + 1))
    if isinstance(node, Items):
        return Items(node.span, [_for_gm(it, hidden) for it in node.items])
    pairs = [(hidden.gms_part(key), _for_gm(as_meant(key, it), hidden)) for key, it in node.pairs]
    return Fields(node.span, pairs, node.braced)


def _name_without(name: Scalar, hidden: Hidden) -> Scalar:
    """A field's name can have a comment in it, but is never itself a label for the GM."""
    return hidden.public_part(name) if "%%" in name.text or "<!" in name.text else name


def _says_secret(name: Scalar, value: Node) -> bool:
    return _field_meant(name.text) == "secret" and bool(field_mark(name, value))


def _line(text: Scalar, number: int) -> Span:
    """Where one line of a text is written, or all of the text if YAML has folded its lines."""
    span, lines = text.span, text.text.split("\n")
    for line in span.line + number, span.line + number + 1:
        written = span.source.line(line).strip()
        if written and line <= span.end_line and written == lines[number].strip():
            return span.source.whole_line(line)
    return span if lines[number].strip() else span.source.whole_line(span.line + number)
