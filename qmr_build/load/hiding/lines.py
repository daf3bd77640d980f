"""Which lines of a file have anything hidden on them, even if it is too broken to be read."""

import re

from qmr_build.diagnostics import Source
from qmr_build.load.fields.facts import is_secret_label
from qmr_build.load.files.names import is_markdown
from qmr_build.load.hiding.fields import Hidden, may_have_hidden, without_hidden
from qmr_build.load.markdown.file import SHOWN_PROPERTIES, MarkdownFile
from qmr_build.load.markdown.front_matter import field_meant
from qmr_build.load.yaml.nodes import Fields, Unparsed, documents
from qmr_build.markup.hidden import divide
from qmr_build.markup.marks import HIDES

_LABEL = re.compile(r"(?:^|[{,])([^:{,\n]{1,100}):", re.MULTILINE)


def hidden_lines(source: Source) -> set[int]:
    """The numbers of those lines, counted from 1."""
    every = set(range(1, len(source.lines) + 1))
    found: set[int] = set()
    if is_markdown(source.path.name):
        file, hidden = MarkdownFile(source), Hidden()
        if file.mark & HIDES:
            return every
        hidden.public_part(file.body)
        found, source = hidden.lines, file.fields
        if not file.kind:
            found |= _unshown_properties(file)
    for document in documents(source) if may_have_hidden(source.text) else ():
        if isinstance(document, Fields):
            hidden = without_hidden(document)[1]
            whole = range(document.span.line, document.span.end_line + 1)
            found |= hidden.lines | set(whole if hidden.mark & HIDES else ())
        elif _may_be_secret(document.text if isinstance(document, Unparsed) else source.text):
            return every
    return found


def _may_be_secret(text: str) -> bool:
    """Whether text that is no entry has any sign of hiding something."""
    divided = divide(re.sub(r"\r\n?", "\n", text))
    has_label = any(map(is_secret_label, _LABEL.findall(text)))
    return bool(has_label or divided.hidden_lines or divided.mark & HIDES)


def _unshown_properties(note: MarkdownFile) -> set[int]:
    """The lines of a note's front matter, but for those of the properties that readers see."""
    lines = set(range(1, note.body.span.line))
    for document in documents(note.fields):
        for name, value in (
            document.pairs if isinstance(document, Fields) and not document.braced else ()
        ):
            if field_meant(name.text) in SHOWN_PROPERTIES:
                lines -= set(range(name.span.line, value.span.end_line + 1))
    return lines
