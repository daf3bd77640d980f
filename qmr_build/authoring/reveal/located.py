"""Finds the lines of its file that an entry takes up, so that they can be edited."""

import re
from functools import lru_cache

from qmr_build.authoring.yaml_text import YamlText
from qmr_build.diagnostics import RequestError, Source
from qmr_build.load.files.names import is_markdown
from qmr_build.load.markdown.file import MarkdownFile
from qmr_build.load.yaml.nodes import Fields, documents
from qmr_build.model import Entry

_SEPARATOR = re.compile(r"---(?:\s|$)")
# The entries of one file are often located one after another.
_documents = lru_cache(maxsize=1)(documents)


def source_of(entry: Entry) -> Source:
    """The whole of its file. An entry in a Markdown file knows only its front matter."""
    known = entry.at().source
    return known.whole or known


def located(entry: Entry) -> tuple[range, Fields, YamlText]:
    """Its lines, or those of its front matter, with the fields on them and their text."""
    source = source_of(entry)
    if is_markdown(source.path.name):
        file = MarkdownFile(source)
        front = file.fields.text or "\n".join(source.lines)[: file.front.end]
        found = documents(Source(source.path, source.name, front))
        lines = range(front.count("\n") if file.front.end else 0)
        document = found[0] if found and lines else Fields(source.whole_line(), [])
    else:
        found = _documents(source)
        line = entry.at_key("kind").line
        earlier = [it for it in found if isinstance(it, Fields) and it.span.line <= line]
        document = earlier[-1]
        lines = _lines_of(document, source, is_alone=len(found) == 1)
    if not isinstance(document, Fields):
        raise RequestError(f"the front matter of {source.name} is not plain YAML")
    text = YamlText(source, document, lines)
    if text.borrows:
        raise aliased(entry)
    return lines, document, text


def _lines_of(document: Fields, source: Source, *, is_alone: bool) -> range:
    """Among several, a comment at the margin is this one's only if it touches its first line."""
    lines, span = source.lines, document.span
    count = len(lines) - (not lines[-1])
    if is_alone:
        return range(count)
    start, stop = span.line - 1, span.end_line - (span.end_column == 1)
    while start and lines[start - 1].lstrip().startswith("#"):
        start -= 1
    while stop < count and lines[stop].startswith((" ", "\t")):
        stop += 1
    if _SEPARATOR.match(lines[span.line - 1]):
        raise RequestError(f"in {source.name}, put the `---` of line {span.line} on its own line")
    return range(start, min(stop, count))


def aliased(entry: Entry) -> RequestError:
    return RequestError(
        f"{entry.name} repeats a part with a YAML alias (`*name`), so it cannot be moved safely;"
        " write that part out"
    )
