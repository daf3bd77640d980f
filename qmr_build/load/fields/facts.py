"""The writer's own fields: which of them are for the GM, and how to suggest one."""

from qmr_build.diagnostics.wording import capitalised, quoted, scalar
from qmr_build.load.yaml.nodes import Items, Node, Scalar
from qmr_build.markup.marks import mentions_gm
from qmr_build.model.spelling import keyed, near_miss

_SECRET_FIELDS = keyed(["secret", "gm_notes", "gm_only"])
_LONGEST_IN_HINT = 60


def is_secret_label(label: str) -> bool:
    """Whether a fact's label says that it is for the GM, as `Secret` and `GM only` do."""
    return mentions_gm(label) or bool(near_miss(label, _SECRET_FIELDS))


def as_note(label: str, text: str) -> str:
    """Writes a secret fact as a paragraph of `gm_notes`. A list must start on a line of its own."""
    gap = "\n\n" if "\n" in text else " "
    return f"**{label}:**{gap}{text}"


def as_one_text(node: Node) -> Node:
    """Joins a list of texts with commas. Anything else is given back as it is.

    YAML reads an unquoted `[[Link]]` as a list in a list, so that becomes a link again.
    """
    if not isinstance(node, Items):
        return node
    parts = [_as_link(it) for it in ([node] if _as_link(node) is not node else node.items)]
    texts = [it.text.strip() for it in parts if isinstance(it, Scalar)]
    return Scalar(node.span, ", ".join(filter(None, texts))) if len(texts) == len(parts) else node


def _as_link(node: Node) -> Node:
    match node:
        case Items(items=[Items(items=[Scalar(text=name)])]) if node.span.text.startswith("[["):
            return Scalar(node.span, f"[[{name}]]")
    return node


def hint_to_keep(name: Scalar, value: Node) -> str:
    """Says how to keep an unknown field, with the corrected text.

    It quotes nothing from a later line, which may be one that is not to be shown.
    """
    if is_secret_label(name.text):
        return "to keep it from the players, write it in `gm_notes`"
    value, text = as_one_text(value), "…"
    is_short = isinstance(value, Scalar) and 0 < len(value.text) <= _LONGEST_IN_HINT
    if isinstance(value, Scalar) and is_short and value.span.end_line == name.span.line:
        text = _in_braces(value.text)
    label = _in_braces(capitalised(name.text.replace("_", " ")))
    return f"for a field of your own, write `facts: {{{label}: {text}}}`"


def _in_braces(text: str) -> str:
    return quoted(text) if "," in text or "?" in text else scalar(text)
