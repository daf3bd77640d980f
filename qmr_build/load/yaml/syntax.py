"""YAML's complaints and silent traps, put in words that show the fix."""

import re
from functools import lru_cache, partial

from qmr_build.diagnostics import FaultError, Source, Span
from qmr_build.diagnostics.wording import quoted
from qmr_build.load.codes import YAML_SYNTAX

_CONTROL = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffe\uffff]")
_CONFLICT = re.compile(r"^(?:(?:<{7}|>{7})(?: |\r?$)|={7}\r?$)", re.MULTILINE)
_CUT = re.compile(r" +#[^\s#]")
_CURLED = re.compile("“[^“”]*”|‘[^‘]*’")
_LEADING_QUESTION_MARK = re.compile(r"(?<![^\s\[{,])\?")
_BRACED_FIELD = re.compile(r"[{,] *([\w-]+): +")
_LINE = re.compile(r"(?P<lead>\s*(?:- +)?(?:[\w-]+: +)?)(?P<value>.*)")

_fault = partial(FaultError, YAML_SYNTAX)


def has_strays(source: Source) -> bool:
    return bool(_CONFLICT.search(source.text) or _CONTROL.search(source.text))


def check_characters(source: Source) -> None:
    may_conflict = any(mark * 7 in source.text for mark in "<=>")
    if may_conflict and (marker := _CONFLICT.search(source.text)):
        raise _fault(
            source.whole_line(source.at_offset(marker.start()).line),
            "a merge conflict was left in this file",
            "keep one version, and delete the `<<<<<<<`, `=======` and `>>>>>>>` lines",
        )
    if control := _CONTROL.search(source.text):
        raise _fault(
            source.at_offset(control.start()),
            f"there is an invisible control character here (U+{ord(control[0]):04X})",
            "delete it, or type the line again",
        )


def may_be_cut(source: Source) -> bool:
    return " #" in source.text


def may_drop_question_mark(source: Source) -> bool:
    return "?" in source.text and bool(_LEADING_QUESTION_MARK.search(source.text))


def check_question_mark(name: Span, has_no_value: bool) -> None:
    """To YAML a leading `?` says that a field's name follows, so `[?x]` would lose it."""
    start = max(0, name.column - 10)
    before = name.source.line(name.line)[start : name.column - 1]
    if before.endswith("?") or (has_no_value and before.rstrip().endswith("?")):
        span = name._replace(column=start + len(before.rstrip()))
        hint = _quote_hint(span) if _braced_field(span) else f"write `{quoted(span.text)}`"
        raise _fault(span, "text that starts with `?` needs quotes", hint)


def check_unquoted(span: Span, text: str, anchor: str | None, *, tagged: bool) -> None:
    """Unquoted text that YAML accepts, but not as it was meant."""
    source = span.source
    unused_anchor = anchor and anchor not in _aliases(source)
    if unused_anchor or (tagged and not span.text.startswith("!!")):
        raise leading_mark(span)
    if _CUT.match(source.line(span.end_line), span.end_column - 1):
        raise _fault(
            span,
            "` #` starts a comment, so the rest of this line would be lost",
            _quote_hint(span),
            "if it is a comment, put a space after the `#`",
        )
    if " - " in text and source.line(span.line)[: span.column - 1].rstrip().endswith("-"):
        for number in range(span.line + 1, span.end_line + 1):
            if source.line(number).lstrip().startswith("- "):
                raise _fault(
                    source.whole_line(number),
                    "this item is indented too far, so it joins the one above",
                    "line its dash up with the dash above",
                )


@lru_cache(maxsize=1)
def _aliases(source: Source) -> set[str]:
    return set(re.findall(r"\*([\w-]+)", source.text))


def uncurled(span: Span, text: str) -> str:
    """Phones and word processors curl the quotes that are typed round a value."""
    if text.startswith("“") and "”" not in text:
        raise _fault(
            span,
            "curly quotes do not hold text together in YAML, so this is cut short",
            'use straight ones: `"like, this"`',
        )
    return text[1:-1] if _CURLED.fullmatch(text) else text


def leading_mark(span: Span) -> FaultError:
    mark = span.source.line(span.line)[span.column - 1 : span.column]
    is_item = span.source.line(span.line).lstrip().startswith("-")
    return _fault(
        span,
        f"text that starts with `{mark}` needs quotes",
        _quote_hint(span),
        "the star of an Arcane Quality goes after its name: `Good Dead*`"
        if is_item and mark == "*"
        else "",
    )


def bad_merge(span: Span) -> FaultError:
    return _fault(span, "`<<` takes a set of fields", "write `<<: *NAME`, after `&NAME` above")


def explain(problem: str, here: Span, context: Span) -> FaultError:
    """`here` is where the parser gave up, and `context` where what it was reading began."""
    source = here.source
    line = source.line(here.line)
    parts = _parts(line)
    value = Span(source, here.line, parts.start("value") + 1, here.line, len(line) + 1)
    if "\t" in line[: len(line) - len(line.lstrip())] or line[here.column - 1 :].startswith("\t"):
        return _fault(here, "this line is indented with a tab", "replace each tab with two spaces")
    if line.startswith("```"):
        return _fault(here, "this line is Markdown, not YAML", "delete each line of backticks")
    if re.search("escape|hexa?decimal", problem):
        return _fault(here, "`\\` is special between double quotes", "use 'single quotes'")
    if "quoted scalar" in problem:
        return _fault(context, "this quote is never closed", "add the same quote mark at its end")
    is_in_brackets = "flow" in problem or "unexpected ':'" in problem
    if (is_in_brackets or "a tag" in problem) and (field := _braced_field(here)):
        message = "inside `{ }`, text with this punctuation needs quotes"
        return _fault(field[1], message, _quote_hint(here))
    if is_in_brackets and not parts["value"].startswith("[["):
        return _fault(
            context,
            "this list or set of fields is not closed, or something in it needs quotes",
            'put quotes round anything with brackets or commas in it: `["Good [+2] Strong"]`',
            "or write each item on a line of its own, after a dash",
        )
    if parts["value"].startswith(tuple("*[]{}&!@`%>|,")) and here.column >= value.column:
        return leading_mark(value)
    if parts["value"].startswith(("'", '"')) and here.column > value.column:
        return _fault(value, "there is more text after the closing quote", _quote_hint(value))
    if "mapping values" in problem:
        return _stray_colon(here, value)
    if "could not find expected ':'" in problem:
        return _no_colon(source.whole_line(context.line))
    if "did not find expected" in problem:
        return _misaligned(here)
    return _fault(here, f"this is not YAML: {problem}", "try putting the text in quotes")


def _braced_field(here: Span) -> tuple[str, Span] | None:
    """The name and unquoted text of the field that `here` is in, inside a one-line `{ }`."""
    line = here.source.line(here.line)
    fields = list(_BRACED_FIELD.finditer(line))
    before = [it for it in fields if it.end() < here.column]
    if not before or not line.count("{") == line.count("}") == 1:
        return None
    field, after = before[-1], fields[len(before) :]
    end = after[0].start() if after else line.index("}")
    text = line[field.end() : end].rstrip()
    if here.column > end + 1 or re.match(r"""["']|\[(?!\[)|$""", text):
        return None
    start = field.end() + 1
    return field[1], Span(here.source, here.line, start, here.line, start + len(text))


def _stray_colon(here: Span, value: Span) -> FaultError:
    source = here.source
    if here.column >= value.column and value.column > source.whole_line(here.line).column:
        return _fault(here, "text with a colon and a space in it needs quotes", _quote_hint(value))
    above = source.whole_line(here.line - 1)
    if (
        above.text
        and ": " not in above.text
        and above.column == source.whole_line(here.line).column
    ):
        return _no_colon(above)
    return _misaligned(here)


def _no_colon(line: Span) -> FaultError:
    if tight := re.match(r"([\w-]+):(\S.*)", line.text):
        return _fault(line, "a colon needs a space after it", f"write `{tight[1]}: {tight[2]}`")
    if tight := re.match(r"-(\S.*)", line.text):
        return _fault(line, "a dash needs a space after it", f"write `- {tight[1]}`")
    return _fault(
        line,
        "this line is neither a field nor an item of a list",
        "write `field: value`; if it carries on from the line above, indent it",
    )


def _misaligned(here: Span) -> FaultError:
    return _fault(
        here.source.whole_line(here.line),
        "this line does not line up with those above it",
        "fields that belong together start in one column, and so do the dashes of a list",
        "text that runs over several lines goes, indented, under `field: |`",
    )


def _quote_hint(span: Span) -> str:
    if field := _braced_field(span):
        return f"write `{field[0]}: {quoted(field[1].text)}`"
    parts = _parts(span.source.line(span.line))
    return f"write `{parts['lead'].lstrip()}{quoted(parts['value'].strip()[:200])}`"


def _parts(line: str) -> re.Match[str]:
    parts = _LINE.match(line)
    assert parts
    return parts
