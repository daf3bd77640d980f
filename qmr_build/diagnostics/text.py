"""Diagnostics for a person at a terminal."""

from collections.abc import Sequence

from qmr_build.diagnostics.diagnostic import Diagnostic, Severity
from qmr_build.diagnostics.terminal import BOLD, RED, YELLOW, styled, width
from qmr_build.diagnostics.wording import count, printable

_COLOURS = {Severity.ERROR: RED, Severity.WARNING: YELLOW}
_WIDTH = 160


def report(diagnostics: Sequence[Diagnostic]) -> str:
    """Describes each fault, in colour."""
    return "".join(f"{describe(diagnostic)}\n\n" for diagnostic in diagnostics)


def tally(diagnostics: Sequence[Diagnostic]) -> str:
    errors = sum(diagnostic.severity is Severity.ERROR for diagnostic in diagnostics)
    if not diagnostics:
        return "no faults"
    return f"{count(errors, 'error')}, {count(len(diagnostics) - errors, 'warning')}"


def describe(diagnostic: Diagnostic) -> str:
    code, span, colour = diagnostic.code, diagnostic.span, _COLOURS[diagnostic.severity]
    margin = " " * max(2, len(str(span.line)))
    lines = [
        styled(f"{diagnostic.severity}[{code.name}]", colour, BOLD)
        + styled(f": {_one_line(diagnostic.message)}", BOLD),
        f"{margin}┌─ {_one_line(span.source.name)}:{span.line}:{span.column}",
    ]
    if source := span.source.line(span.line):
        start = max(0, span.column - 1 - _WIDTH // 2) if len(source) > _WIDTH else 0
        indent = width(_one_line(source[start : span.column - 1]))
        marks = max(1, width(_one_line(span.text[: start + _WIDTH - span.column + 1])))
        lines += [
            f"{span.line:>{len(margin)}}│ {_one_line(source[start : start + _WIDTH])}",
            f"{margin}│ {' ' * indent}{styled('^' * marks, colour)}",
        ]
    # The bar keeps a hint's later lines from being taken for commands to a CI runner.
    lines += [
        f"{margin}= hint: " + printable(hint).replace("\n", f"\n{margin}│   ")
        for hint in diagnostic.hints
    ]
    if code.rule:
        lines.append(f"{margin}= rule: {code.rule} (qmr explain {code.name})")
    return "\n".join(lines)


def _one_line(text: str) -> str:
    return printable(text).replace("\n", " ").replace("\t", "→")
