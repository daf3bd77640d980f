"""From a Markdown file to a note."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from qmr_build.diagnostics import Diagnostic, FaultError, Severity, Source, warning
from qmr_build.load.codes import ADDRESS_TAKEN, INVALID_PAGE, TOO_LARGE, UNREADABLE_FILE
from qmr_build.load.fields.normalise import Record
from qmr_build.load.fields.reading import Reading
from qmr_build.load.files.attachments import Attachments, path_from
from qmr_build.load.files.names import folded, is_utf8
from qmr_build.load.files.project import Project
from qmr_build.load.hiding.fields import Hidden, joined_texts
from qmr_build.load.limits import MAX_NOTE_BRACKETS, MAX_NOTE_LETTERS
from qmr_build.load.loaded import Loaded
from qmr_build.load.markdown.file import SHOWN_PROPERTIES, MarkdownFile
from qmr_build.load.yaml.nodes import Scalar
from qmr_build.markup.links import LINK, link_label
from qmr_build.markup.marks import Mark
from qmr_build.model import Note, Pack
from qmr_build.model.names import key, slug
from qmr_build.model.note import INDEX_NAMES, PAGES
from qmr_build.model.note_view import NOTE

_FIRST_HEADING = re.compile(r"#[ \t]+(.*?)[ \t#]*(?:(?= \^[\w-]+$)|\n+|\Z)", re.MULTILINE)
_MAY_HAVE_TAGS = re.compile(r"(?<!\S)#[^\s#]")
_LONGEST_NAME = 200


def load_note(path: Path, project: Project, pack: Pack, files: Attachments) -> Loaded:
    """Reads one note. A draft gives nothing, and one that cannot be read counts as secret."""
    loaded = Loaded(mark=Mark.SECRET)
    try:
        if not is_utf8(str(path.relative_to(files.top))):
            message = "this name is not UTF-8, so it gives no address"
            raise FaultError(UNREADABLE_FILE, project.at(path), message, "rename it")
        file = MarkdownFile(_read(path, project))
        if file.front.unreadable_line:
            loaded.faults.append(_left_out(file))
            return loaded
        _refuse_too_large(file)
        loaded.mark = file.mark
        if Mark.DRAFT not in file.mark:
            reading, hidden = Reading(Record(), pack.id, files), Hidden()
            note = _note(file, pack, reading, hidden)
            if note.secret:
                # The players read none of it, so a doubt about its comments need not stop a build.
                hidden.faults = [replace(it, severity=Severity.WARNING) for it in hidden.faults]
            if any(it.is_error for it in hidden.faults):
                loaded.give_up(hidden.faults, [path.stem])
            else:
                loaded.entries.append(note)
                loaded.faults += hidden.faults + reading.warnings
    except FaultError as fault:
        loaded.give_up([fault.diagnostic], [path.stem])
    return loaded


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


def note_path(pack_id: str, file: Sequence[str]) -> str:
    """Gives the path of a note's page. `file` is its folders, and its name without the ending."""
    own = file[:-1] if file[-1] in INDEX_NAMES else file
    # Notes in pages/ are where MkDocs would put them.
    steps = own if pack_id == PAGES else (pack_id, NOTE.plural, *own)
    return "".join(f"{step}/" for step in steps)


def _read(path: Path, project: Project) -> Source:
    """Its faults quote nothing, since a note that cannot be read may be a secret one."""
    try:
        return project.read(path)
    except FaultError as fault:
        found = fault.diagnostic
        span = found.span._replace(source=project.at(path).source)
        raise FaultError(found.code, span, found.message, *found.hints) from None


def _refuse_too_large(file: MarkdownFile) -> None:
    source = file.source
    for count, most, what in (
        (len(source.text), MAX_NOTE_LETTERS, "letters"),
        (source.text.count("["), MAX_NOTE_BRACKETS, "opening brackets"),
    ):
        if count > most and Mark.DRAFT not in file.front.mark:
            message, where = f"this note has more than {most:,} {what}", replace(source, text="")
            raise FaultError(TOO_LARGE, where.whole_line(), message, "split it in several")


def _left_out(file: MarkdownFile) -> Diagnostic:
    return warning(
        Source(file.source.path, file.source.name).whole_line(file.front.unreadable_line or 1),
        "this note's front matter cannot be read, so the note is left out in case it is secret",
        "if it is a folder's own note, the folder is secret until this is mended",
        "between two lines of `---`, write lines such as `title: Diary` and `secret: true`",
        'put text in quotes if it has a colon or brackets in it: `title: "Day one: rain"`',
    ).under(INVALID_PAGE)


def _note(file: MarkdownFile, pack: Pack, reading: Reading, hidden: Hidden) -> Note:
    source = file.source
    whole = file.body.span._replace(line=1)
    top = whole._replace(end_line=max(1, file.body.span.line - 1))
    hidden.for_gm += [hidden.gms_part(Scalar(top, it)) for it in file.front.for_gm]
    fields = {
        name: [hidden.public_part(Scalar(top, it)).text for it in file.front.fields[name]]
        for name in SHOWN_PROPERTIES
        if name in file.front.fields
    }
    *folder, stem = path_from(reading.files.top, source.path.with_suffix("")).split("/")
    own = [] if stem in INDEX_NAMES else [stem]
    title, public = next(iter(fields.get("title", ())), ""), hidden.public_part(file.body).text
    name, text = _titled(title, (*folder, *own), stem, public)
    reading.record.spans |= {("name",): source.whole_line(), ("description",): whole}
    summary = next((it for name in ("summary", "description") for it in fields.get(name, ())), "")
    for_gm = joined_texts(hidden.for_gm) if hidden.for_gm else Scalar(top, "")
    passages = {
        "summary": summary and reading.prose(summary, top, private=False),
        "description": text and reading.prose(text, file.body.span, private=False, in_note=True),
        "gm_notes": for_gm.text
        and reading.prose(for_gm.text, for_gm.span, private=True, in_note=True),
    }
    return Note(
        kind=NOTE,
        pack=pack,
        origin=reading.origin(),
        id=slug(stem),
        name=name,
        aliases=_listed(fields, "aliases", "alias"),
        keywords=_listed(fields, "keywords"),
        tags=tuple({key(tag): tag for tag in _tags(fields, text)}.values()),
        summary=passages["summary"] or None,
        description=passages["description"] or None,
        gm_notes=passages["gm_notes"] or None,
        secret=pack.secret or Mark.SECRET in file.mark,
        file=(*([] if pack.id == PAGES else [pack.name]), *folder, stem),
        path=note_path(pack.id, (*folder, stem)),
    )


def _titled(title: str, steps: tuple[str, ...], stem: str, text: str) -> tuple[str, str]:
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
    return _line(name) or stem, text[first.end() :].lstrip(" ") if first and is_same else text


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
    return filter(None, (tag.strip("#/ ") for tag in written))


def _line(text: str) -> str:
    return " ".join(text.split())[:_LONGEST_NAME]
