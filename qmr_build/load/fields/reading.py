"""What is gathered as one entry is read: the entries that it names, and the files that it uses."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from urllib.parse import unquote

from qmr_build.diagnostics import Diagnostic, FaultError, Span, warning
from qmr_build.diagnostics.wording import listed
from qmr_build.load.codes import (
    INVALID_PICTURE,
    TOO_LARGE,
    UNSAFE_CONTENT,
)
from qmr_build.load.fields.normalise import Path, Record
from qmr_build.load.files.attachments import Attachments, is_inert
from qmr_build.load.files.names import is_markdown
from qmr_build.load.limits import MAX_BYTES
from qmr_build.markup.links import PICTURE_ENDINGS, is_picture, link_span, linked_names
from qmr_build.model import Attachment, Missing, Origin, Prose, Ref

# Text with none of these has no link but `[[these]]`, and the parser need not be loaded for it.
_NEEDS_PARSER = re.compile(r"\]\((?!https?:)")
_NOTE_NEEDS_PARSER = re.compile(r"[\[<]")
_OTHER_PICTURES = (".heic", ".heif", ".dng")


@dataclass
class Reading:
    """One record on its way to a type."""

    record: Record
    pack: str
    files: Attachments
    unusable: set[Path] = field(default_factory=set)
    trusted: bool = False
    """It is shipped, so its pictures were opened before it was."""
    references: list[Ref] = field(default_factory=list)
    attachments: list[Attachment] = field(default_factory=list)
    warnings: list[Diagnostic] = field(default_factory=list)
    has_secret_parts: bool = False
    in_secret_part: bool = False

    def origin(self) -> Origin:
        record = self.record
        return Origin(
            {str(path[0]): span for path, span in record.keys.items() if len(path) == 1},
            {str(path[0]): span for path, span in record.spans.items() if len(path) == 1},
            tuple(self.references),
            frozenset(record.lost),
            tuple(dict.fromkeys(record.faults)),
            self.has_secret_parts,
            tuple(self.attachments),
            record.words,
        )

    def prose(self, text: str, span: Span, *, private: bool, in_note: bool = False) -> Prose:
        self.has_secret_parts |= private
        keeps_breaks = is_markdown(span.source.name)
        if "[" not in text and not in_note:
            return Prose(text, self.pack, span, keeps_breaks=keeps_breaks)
        needs_parser = (_NOTE_NEEDS_PARSER if in_note else _NEEDS_PARSER).search(text)
        targets, addresses = (
            self._parsed(text, span, in_note) if needs_parser else (linked_names(text), [])
        )
        attachments = {}
        for target in targets:
            warned = len(self.warnings)
            if found := self._attachment(target.partition("#")[0], span, private):
                attachments[target] = found
            elif len(self.warnings) == warned:  # It is no file, not even a faulty one.
                missing = Missing.UNWRITTEN
                ref = Ref(target, self.pack, (), span, "Mentioned in", missing, private, True)
                self.references.append(ref)
        for address in addresses:
            name = unquote(re.split("[?#]", address)[0])
            if found := self._attachment(name, span, private):
                attachments[address] = found
        return Prose(text, self.pack, span, attachments, in_note, keeps_breaks)

    def picture(
        self, name: str, span: Span, *, private: bool = False, in_prose: bool = False
    ) -> Attachment:
        if name.lower().endswith(_OTHER_PICTURES):
            message = "most browsers cannot show this format"
            raise FaultError(INVALID_PICTURE, span, message, "export it as a JPEG")
        if "://" in name or not is_picture(name):
            hint = f"name one that ends in {listed(PICTURE_ENDINGS, 'or')}"
            raise FaultError(INVALID_PICTURE, span, "a picture is a file in the pack", hint)
        found = self.files.find(name, span)
        if not found and not in_prose:
            found = self.files.unlisted(name, span)
        if not found:
            hint = f"check its spelling, or put it anywhere in {self.files.top.name}/"
            raise FaultError(INVALID_PICTURE, span, f"there is no picture called {name} here", hint)
        if not self.trusted:
            # Imported late: few entries have a picture.
            from qmr_build.load.pictures.check import picture_trouble

            if trouble := picture_trouble(found.file):
                raise FaultError(INVALID_PICTURE, span, *trouble)
        self.attachments.append(found._replace(private=private))
        return found

    def _attachment(self, name: str, span: Span, private: bool) -> Attachment | None:
        """A text can be read without its picture, so a fault in one is only a warning."""
        try:
            if name.lower().endswith((*PICTURE_ENDINGS, *_OTHER_PICTURES)):
                return self.picture(name, span, private=private, in_prose=True)
            found = self.files.find(name, span) if "." in name else None
            # What is in the theme's folder is the GM's own.
            if found and found.file.is_relative_to(self.files.top) and not is_inert(name):
                message = "the site cannot show this sort of file"
                raise FaultError(UNSAFE_CONTENT, span, message, "export it as a PNG or a PDF")
        except FaultError as fault:
            said = fault.diagnostic
            where = link_span(span, name)
            self.warnings.append(warning(where, said.message, *said.hints).under(said.code))
            return None
        if found:
            self.attachments.append(found._replace(private=private))
        return found

    def _parsed(self, text: str, span: Span, in_note: bool) -> tuple[Iterable[str], list[str]]:
        """What its links name, and the addresses in its HTML."""
        from qmr_build.markup.contents import contents

        found = contents(text, in_note)
        if found.address_letters > MAX_BYTES:
            message = "this repeats a very long address too often"
            raise FaultError(TOO_LARGE, span, message, "shorten its link definitions")
        if found.html:
            from qmr_build.load.markdown.dropped_html import losses

            self.warnings += losses(found.html, span.source)
        return found.targets, found.html_addresses()
