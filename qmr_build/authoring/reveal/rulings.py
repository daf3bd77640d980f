"""A ruling holds only in its entry's own pack, so it moves with the entry."""

from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any

from qmr_build.authoring.text_file import TextFile
from qmr_build.authoring.yaml_text import YamlText, in_braces, plain
from qmr_build.diagnostics import RequestError
from qmr_build.load.fields.normalise import spelling
from qmr_build.load.yaml.nodes import Fields, Items, documents
from qmr_build.model import Entry, Library, Pack


def move_rulings(
    library: Library, packs: Mapping[Entry, Pack], file: Callable[[Path], TextFile]
) -> Iterator[str]:
    """Edits both pack.yml files, and says so."""
    texts: dict[Pack, _PackText] = {}
    arriving: dict[Pack, list[tuple[list[str], Any]]] = {}
    for entry, pack in packs.items():
        for ruling in library.rulings(entry):
            old = texts[entry.pack] = texts.get(entry.pack) or _PackText(entry.pack)
            assert old.rulings
            index = entry.pack.rulings.index(ruling)
            fields = plain(old.rulings.items[index])
            if "/" in ruling.entry:
                fields = {k: entry.id if spelling(k) == "entry" else it for k, it in fields.items()}
            arriving.setdefault(pack, []).append((old.text.cut(old.rulings, index), fields))
        if library.rulings(entry):
            yield f"The rulings on {entry.name} have moved to {pack.span.source.name}."
    for pack, old in texts.items():
        file(pack.span.source.path).replace(old.lines, old.text.edited())
    for pack, rulings in arriving.items():
        file(pack.span.source.path).replace(*_PackText(pack).with_more(rulings))


class _PackText:
    def __init__(self, pack: Pack) -> None:
        source = pack.span.source
        document = documents(source)[0]
        assert isinstance(document, Fields)
        self._document = document
        self.lines = range(len(source.lines) - (not source.lines[-1]))
        self.text = YamlText(source, document, self.lines)
        names = [spelling(name.text) for name, _ in document.pairs]
        self._index = names.index("rulings") if "rulings" in names else None
        value = None if self._index is None else document.pairs[self._index][1]
        self.rulings = value if isinstance(value, Items) else None
        if isinstance(value, Fields) or self.text.has_aliases:
            raise RequestError(f"in {source.name}, write `rulings` out as a plain list")

    def with_more(self, rulings: list[tuple[list[str], Any]]) -> tuple[range, str]:
        if self.rulings:
            self.text.prepend(self.rulings, rulings)
            return self.lines, self.text.edited()
        if self._index is not None:
            self.text.drop(self._document, self._index)
        added = (it for notes, fields in rulings for it in (*notes, f"- {in_braces(fields)}"))
        return self.lines, f"{self.text.edited()}rulings:\n" + "".join(f"  {it}\n" for it in added)
