"""Adding ids to `requires` in a pack.yml, and leaving the rest of the file as it was typed."""

from collections.abc import Sequence

from qmr_build.authoring.text_file import TextFile
from qmr_build.diagnostics import Span
from qmr_build.load.fields.normalise import spelling
from qmr_build.load.yaml.nodes import Fields, Items, documents
from qmr_build.model import Pack


def with_required(pack: Pack, ids: Sequence[str]) -> bytes:
    """Gives the new content of a pack's pack.yml, which must have no faults."""
    file = TextFile(pack.span.source.path)
    [fields] = documents(file.source)
    assert isinstance(fields, Fields)
    span, text = _edit(fields, pack, ids)
    lines = file.source.lines
    before, after = lines[span.line - 1][: span.column - 1], lines[span.end_line - 1]
    file.replace(range(span.line - 1, span.end_line), before + text + after[span.end_column - 1 :])
    return file.encoded()


def _edit(fields: Fields, pack: Pack, ids: Sequence[str]) -> tuple[Span, str]:
    """Gives the place to change, and what to put there."""
    whole = f"[{', '.join([*pack.requires, *ids])}]"
    written = {spelling(name.text): (name, value) for name, value in fields.pairs}
    if "requires" not in written:
        kind = written["kind"][1].span
        if fields.braced:
            return _after(kind), f", requires: {whole}"
        margin = " " * (fields.span.column - 1)
        return _after(kind.source.whole_line(kind.end_line)), f"\n{margin}requires: {whole}"
    name, value = written["requires"]
    if not (isinstance(value, Items) and value.items):
        return Span(name.span.source, *name.span[3:], *value.span[3:]), f": {whole}"
    last = value.items[-1].span
    if value.span.text.startswith("["):
        return _after(last), "".join(f", {it}" for it in ids)
    dash = " " * (value.span.column - 1) + "- "
    return _after(last.source.whole_line(last.end_line)), "".join(f"\n{dash}{it}" for it in ids)


def _after(span: Span) -> Span:
    return span._replace(line=span.end_line, column=span.end_column)
