"""PyYAML's parser in Python, corrected to read and to complain as its C parser does.

Left alone, the two disagree about tabs, about `?` and `:` inside brackets, and about tags. A file
would then pass on a phone and fail in CI. `tests/load/test_generated_typos.py` compares them.
"""

import re
from typing import Any

from yaml import MarkedYAMLError, ScalarEvent, tokens
from yaml.parser import Parser
from yaml.reader import Reader
from yaml.scanner import Scanner, ScannerError

_BREAKS = "\r\n\x85\u2028\u2029"
_SPACE = rf" \t{_BREAKS}\0"
_LINE_BREAK = re.compile(rf"\r\n|[{_BREAKS}]")
_BLANKS = re.compile(r"[ \t]*")
_DOCUMENT_MARK = re.compile(rf"(?:---|\.\.\.)[{_SPACE}]")
# One line of unquoted text, outside brackets and inside them.
_WORD = rf"(?:[^{_SPACE}:]|:(?![{_SPACE}]))++"
_BRACKETED_WORD = rf"(?:[^{_SPACE}:,\[\]{{}}]|:(?![{_SPACE},?\[\]{{}}]))++"
_PLAIN, _BRACKETED = (re.compile(rf"{it}(?:[ \t]+(?!#){it})*") for it in (_WORD, _BRACKETED_WORD))
_STRAY_COLON = re.compile(r":[,?\[\]{}]")
_BLOCK_INDICATORS = re.compile(r"(?:([+-])([0-9])?|([0-9])([+-])?)?")
_TAG = re.compile(
    r"!(?:<(?P<whole>[\w;/?:@&=+$.%!~*'(),\[\]-]*)"
    r"|(?P<handle>[\w-]*!)?(?P<suffix>[\w;/?:@&=+$.%!~*'()-]*))",
    re.ASCII,
)
_ESCAPE = re.compile(r"\\(?:u([0-9a-fA-F]{4})|U([0-9a-fA-F]{8})|x([0-9a-fA-F]{2})|.)", re.DOTALL)
_QUOTED_RUN = re.compile(rf'(?:[^"\\{_SPACE}]|\\[^{_BREAKS}]|\\[{_BREAKS}][ \t{_BREAKS}]*)*')

_C_WORDING = {
    r"found character .* that cannot": "found character that cannot",
    r"expected <block end>, but found .*": "did not find expected key",
    r"expected '(<document start>)', but .*": r"did not find expected \1",
    r"expected the (node content), but .*": r"did not find expected \1",
    r"expected a (comment or) a (line break), but .*": r"did not find expected \1 \2",
    r"expected (.*), but (?:got|found) .*": r"did not find expected \1",
    r"^sequence entries": "block sequence entries",
    r"allowed here": "allowed in this context",
    r"(undefined tag handle) .*": r"\1",
}


class PureParser(Reader, Scanner, Parser):  # type: ignore[misc]
    pointer: int
    line: int
    column: int
    flow_level: int

    def __init__(self, text: str) -> None:
        Reader.__init__(self, text)
        Scanner.__init__(self)
        Parser.__init__(self)
        self._undecided: int | None = None

    def get_event(self) -> Any:
        try:
            event = super().get_event()
        except MarkedYAMLError as error:
            for ours, theirs in _C_WORDING.items():
                error.problem = re.sub(rf"(?<!not find ){ours}", theirs, error.problem)
            raise
        if type(event) is ScalarEvent and event.tag and not (event.value or event.style):
            event.implicit = (False, False)  # To the C parser, a `!` alone is a tag like any other.
        return event

    def forward(self, length: int = 1) -> None:
        """Moves on by whole runs of letters, which is several times quicker than one by one."""
        start, end = self.pointer, self.pointer + length
        self.column += length
        for found in _LINE_BREAK.finditer(self.buffer, start, end + 1):
            if found.end() <= end:
                self.line += 1
                self.column = end - found.end()
        self.pointer = self.index = end

    def fetch_more_tokens(self) -> None:
        """Notes which token may yet prove to be a name, since that changes only here."""
        super().fetch_more_tokens()
        if self.possible_simple_keys:
            self.stale_possible_simple_keys()
        self._undecided = self.next_possible_simple_key()

    def need_more_tokens(self) -> bool:
        return not self.done and (not self.tokens or self._undecided == self.tokens_taken)

    def scan_to_next_token(self) -> None:
        super().scan_to_next_token()
        while self.peek() == "\t" and (self.flow_level or not self.allow_simple_key):
            self.forward()
            super().scan_to_next_token()

    def fetch_stream_end(self) -> None:
        if self.column:
            self.line, self.column = self.line + 1, 0
        super().fetch_stream_end()

    def fetch_flow_collection_end(self, token_class: type) -> None:
        super().fetch_flow_collection_end(token_class)
        self.flow_level = max(0, self.flow_level)

    def scan_directive_name(self, start: Any) -> str:
        name: str = super().scan_directive_name(start)
        if name not in ("YAML", "TAG"):
            raise self._error("a directive", start, "found unknown directive name")
        return name

    def scan_tag(self) -> Any:
        start, tag = self.get_mark(), self._take(_TAG)
        handle, suffix = f"!{tag['handle'] or ''}", tag["suffix"]
        if tag["whole"] == "" or (tag["handle"] and not suffix):
            raise ScannerError(
                "while parsing a tag", start, "did not find expected tag URI", self.get_mark()
            )
        if tag["whole"]:
            if self.peek() != ">":
                raise self._error("a tag", start, "did not find the expected '>'")
            self.forward()
        if self.peek() not in f" \t\0{_BREAKS}{',' if self.flow_level else ''}":
            raise self._error("a tag", start, "did not find expected whitespace or line break")
        value = (handle, suffix) if suffix else (None, tag["whole"] or "!")
        return tokens.TagToken(value, start, self.get_mark())

    def scan_block_scalar_indicators(self, start: Any) -> tuple[bool | None, int | None]:
        self._block_start = start
        found = self._peek_at(_BLOCK_INDICATORS)
        sign, depth = found[1] or found[4], found[2] or found[3]
        if depth == "0":
            self.forward(found[0].index("0"))
            raise self._error("a block scalar", start, "found an indentation indicator equal to 0")
        self.forward(len(found[0]))
        self._take(_BLANKS)
        return (sign == "+" if sign else None), (int(depth) if depth else None)

    def scan_block_scalar_indentation(self) -> Any:
        found = super().scan_block_scalar_indentation()
        self._refuse_tab_in_block()
        return found

    def scan_block_scalar_breaks(self, indent: int) -> Any:
        found = super().scan_block_scalar_breaks(indent)
        if self.column < indent:
            self._refuse_tab_in_block()
        return found

    def _refuse_tab_in_block(self) -> None:
        if self.peek() == "\t":
            problem = "found a tab character where an indentation space is expected"
            raise self._error("a block scalar", self._block_start, problem)

    def scan_flow_scalar_non_spaces(self, double: bool, start: Any) -> Any:
        """Refuses an escape that spells no letter, and blames an unknown one on its backslash."""
        run = self._peek_at(_QUOTED_RUN)
        for escape in _ESCAPE.finditer(self.buffer, *run.span()) if double else ():
            code = int(escape[1] or escape[2] or "0", 16)
            if 0xD800 <= code <= 0xDFFF or code > 0x10FFFF:
                self.forward(escape.start() + 2 - self.pointer)
                raise self._error("a quoted scalar", start, "found invalid Unicode escape code")
            if escape[0][1:] in self.ESCAPE_CODES:
                break  # It lacks its digits, as PyYAML will say.
            if not escape.lastindex and escape[0][1] not in (*self.ESCAPE_REPLACEMENTS, *_BREAKS):
                self.forward(escape.start() - self.pointer)
                raise self._error("a quoted scalar", start, "found unknown escape character")
        return super().scan_flow_scalar_non_spaces(double, start)

    def scan_plain(self) -> Any:
        start = end = self.get_mark()
        text = joint = ""
        breaks: list[str] = []
        while self.peek() != "#" and (self.column or not self._peek_at(_DOCUMENT_MARK)):
            if line := self._take(_BRACKETED if self.flow_level else _PLAIN):
                text, end, breaks = text + joint + line[0], self.get_mark(), []
                self._take(_BLANKS)
            if self.flow_level and self._peek_at(_STRAY_COLON):
                raise self._error("a plain scalar", start, "found unexpected ':'")
            if self.peek() not in _BREAKS:
                break
            breaks = self._breaks_in_plain(start)
            joint = ("".join(breaks[1:]) or " ") if breaks[0] == "\n" else "".join(breaks)
            if not self.flow_level and self.column <= self.indent:
                break
        self.allow_simple_key = bool(breaks)
        return tokens.ScalarToken(text, True, start, end)

    def _breaks_in_plain(self, start: Any) -> list[str]:
        """Passes the ends of lines, and the indentation after each."""
        breaks = []
        while line_break := self.scan_line_break():
            breaks.append(line_break)
            blanks = self._peek_at(_BLANKS)[0]
            if 0 <= blanks.find("\t") <= self.indent:
                self.forward(blanks.find("\t"))
                problem = "found a tab character that violates indentation"
                raise self._error("a plain scalar", start, problem)
            self.forward(len(blanks))
        return breaks

    def parse_flow_sequence_entry_mapping_key(self) -> Any:
        """After a `?` with no name, as in `[?, a]`, the C parser skips a comma or a colon."""
        event = super().parse_flow_sequence_entry_mapping_key()
        if _is_missing(event) and not self.check_token(tokens.FlowSequenceEndToken):
            event.start_mark = event.end_mark = self.get_token().end_mark
        return event

    def parse_flow_sequence_entry_mapping_value(self) -> Any:
        return self._placed(super().parse_flow_sequence_entry_mapping_value())

    def parse_flow_mapping_value(self) -> Any:
        return self._placed(super().parse_flow_mapping_value())

    def _placed(self, event: Any) -> Any:
        """In `[name: ]` and `{name: }`, the C parser puts the missing value at what comes next."""
        if _is_missing(event):
            event.start_mark = event.end_mark = self.peek_token().start_mark
        return event

    def _peek_at(self, pattern: re.Pattern[str]) -> Any:
        return pattern.match(self.buffer, self.pointer)

    def _take(self, pattern: re.Pattern[str]) -> Any:
        if found := self._peek_at(pattern):
            self.forward(len(found[0]))
        return found

    def _error(self, what: str, start: Any, problem: str) -> Exception:
        error: Exception = ScannerError(f"while scanning {what}", start, problem, self.get_mark())
        return error


def _is_missing(event: Any) -> bool:
    return bool(event.start_mark.index == event.end_mark.index) and type(event) is ScalarEvent
