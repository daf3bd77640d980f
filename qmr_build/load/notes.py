"""From a Markdown file to a note."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from qmr_build.diagnostics import Diagnostic, FaultError, Source, warning
from qmr_build.load.attachments import Attachments, path_from
from qmr_build.load.codes import ADDRESS_TAKEN, INVALID_PAGE, TOO_LARGE, UNREADABLE_FILE
from qmr_build.load.file_names import folded, is_utf8
from qmr_build.load.limits import MAX_NOTE_BRACKETS, MAX_NOTE_LETTERS
from qmr_build.load.loaded import Loaded
from qmr_build.load.markdown_file import MarkdownFile
from qmr_build.load.normalise import Record
from qmr_build.load.reading import Reading
from qmr_build.load.source import read_source
from qmr_build.markup.hidden import without_comments
from qmr_build.markup.links import LINK, link_label
from qmr_build.model import Note, Pack
from qmr_build.model.names import key, slug
from qmr_build.model.note import INDEX_NAMES, PAGES
from qmr_build.model.note_view import NOTE

_FIRST_HEADING = re.compile(r"#[ \t]+(.*?)[ \t#]*(?:\n+|\Z)")
_MAY_HAVE_TAGS = re.compile(r"(?<!\S)#[\w/-]")
_LONGEST_NAME = 200


def load_note(path: Path, name: str, pack: Pack, files: Attachments) -> Loaded:
    """A draft gives nothing."""
    loaded = Loaded()
    try:
        if not is_utf8(str(path.relative_to(files.top))):
            message = "this name is not UTF-8, so it gives no address"
            raise FaultError(UNREADABLE_FILE, Source(path, name).whole_line(), message, "rename it")
        file = MarkdownFile(_read(path, name))
        if file.front.unreadable_line:
            loaded.faults.append(_left_out(file))
        elif not file.front.draft:
            reading = Reading(Record(), pack.id, files)
            loaded.entries.append(_note(file, pack, reading))
            loaded.faults += file.warnings() + reading.warnings
    except FaultError as fault:
        loaded.give_up([fault.diagnostic], [path.stem])
    return loaded


def with_folders_secrets(notes: Sequence[Note]) -> Iterator[Note]:
    """If a folder's own note is secret, so is all that is in the folder."""
    hidden = {note.folder for note in notes if note.secret and note.is_folders_own}
    for note in notes:
        above = (note.file[:depth] for depth in range(1, len(note.file)))
        yield note if hidden.isdisjoint(above) else replace(note, secret=True)


def at_their_own_addresses(notes: Iterable[Note]) -> tuple[list[Note], list[Diagnostic]]:
    """Of two with one address, in any letter case, one is left out. It is never the public one."""
    owners: dict[str, Note] = {}
    faults = []
    for note in sorted(notes, key=lambda it: (it.secret, it.file[-1] == "README", len(it.file))):
        owner = owners.setdefault(folded(note.path), note)
        if owner is not note:
            message = f"this has the same address as {owner.at().source.name}, so it is left out"
            faults.append(warning(note.at(), message, "rename it").under(ADDRESS_TAKEN))
    return sorted(owners.values(), key=lambda it: it.file), faults


def _read(path: Path, name: str) -> Source:
    """Its faults quote nothing, since a note that cannot be read may be a secret one."""
    try:
        source = read_source(path, name)
    except FaultError as fault:
        found = fault.diagnostic
        span = found.span._replace(source=Source(path, name))
        raise FaultError(found.code, span, found.message, *found.hints) from None
    for count, most, what in (
        (len(source.text), MAX_NOTE_LETTERS, "letters"),
        (source.text.count("["), MAX_NOTE_BRACKETS, "opening brackets"),
    ):
        if count > most and not MarkdownFile(source).front.draft:
            message, where = f"this note has more than {most:,} {what}", Source(path, name)
            raise FaultError(TOO_LARGE, where.whole_line(), message, "split it in several")
    return source


def _left_out(file: MarkdownFile) -> Diagnostic:
    return warning(
        Source(file.source.path, file.source.name).whole_line(file.front.unreadable_line or 1),
        "this note's front matter cannot be read, so the note is left out in case it is secret",
        "between two lines of `---`, write lines such as `title: Diary` and `secret: true`",
        'put text in quotes if it has a colon or brackets in it: `title: "Day one: rain"`',
    ).under(INVALID_PAGE)


def _note(file: MarkdownFile, pack: Pack, reading: Reading) -> Note:
    front, source = file.front, file.source
    *folder, stem = path_from(reading.files.top, source.path.with_suffix("")).split("/")
    own = [] if stem in INDEX_NAMES else [stem]
    # Notes in pages/ are where MkDocs would put them.
    steps = [*folder, *own] if pack.id == PAGES else [pack.id, NOTE.plural, *folder, *own]
    name, text = _titled(front.text("title"), (*folder, *own), stem, file.public)
    top = source.whole_line()
    whole = file.span._replace(line=1)
    reading.record.spans |= {("name",): top, ("description",): whole}
    summary = front.text("summary", "description")
    for_gm = "\n\n".join(filter(None, [*front.for_gm, file.for_gm]))
    gm_span = whole if front.for_gm else file.span_for_gm
    passages = {
        "summary": summary and reading.prose(summary, whole, private=False),
        "description": text and reading.prose(text, file.span, private=False, in_note=True),
        "gm_notes": for_gm and reading.prose(for_gm, gm_span, private=True, in_note=True),
    }
    return Note(
        kind=NOTE,
        pack=pack,
        origin=reading.origin(),
        id=slug(stem),
        name=name,
        aliases=_listed(front.fields, "aliases", "alias"),
        keywords=_listed(front.fields, "keywords"),
        tags=tuple({key(tag): tag for tag in _tags(front.fields, text)}.values()),
        summary=passages["summary"] or None,
        description=passages["description"] or None,
        gm_notes=passages["gm_notes"] or None,
        secret=pack.secret or front.secret,
        file=(*([] if pack.id == PAGES else [pack.name]), *folder, stem),
        path="".join(f"{step}/" for step in steps),
    )


def _titled(title: str | None, steps: tuple[str, ...], stem: str, text: str) -> tuple[str, str]:
    """A note's name, and its text without a first heading that is that name.

    A file's name is a title if it was typed as one, as in Obsidian, and is not just `old-mill`.
    """
    first = _FIRST_HEADING.match(text)
    heading = re.sub(r"[*`]|\b_|_\b", "", LINK.sub(link_label, first[1])) if first else ""
    name = steps[-1] if steps else "Home"
    is_slug = name.islower() and " " not in name
    if is_slug:
        name = re.sub("[-_]+", " ", name).strip().capitalize() or name
    name = title or (heading if is_slug or stem in INDEX_NAMES else "") or name
    is_same = first and key(heading) == key(name)
    return _line(name) or stem, text[first.end() :] if first and is_same else text


def _listed(fields: dict[str, list[str]], *names: str) -> tuple[str, ...]:
    values = [value for name in names for value in fields.get(name, ())]
    items = values[0].split(",") if len(values) == 1 else values
    return tuple(filter(None, map(_line, items)))


def _tags(fields: dict[str, list[str]], text: str) -> Iterator[str]:
    written = [tag for line in _listed(fields, "tags", "tag") for tag in line.split(" #")]
    if _MAY_HAVE_TAGS.search(text):
        # Imported late: the parser is slow to load.
        from qmr_build.markup.contents import contents

        written += contents(text, True).tags
    return (tag.strip("#/") for tag in written if slug(tag))


def _line(text: str) -> str:
    return " ".join(without_comments(text, html=False).split())[:_LONGEST_NAME]
