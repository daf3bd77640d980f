"""Diagnostics as GitHub Actions annotations, which appear on the lines of a pull request."""

from pathlib import Path

from qmr_build.diagnostics.diagnostic import Diagnostic
from qmr_build.diagnostics.wording import printable

_IN_MESSAGE = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A"})
_IN_PROPERTY = _IN_MESSAGE | str.maketrans({":": "%3A", ",": "%2C"})


def annotation(diagnostic: Diagnostic, repository: Path | None) -> str:
    span, code = diagnostic.span, diagnostic.code
    properties = {
        "file": diagnostic.path_from(repository),
        "line": span.line,
        "col": span.column,
        **({"endColumn": span.end_column} if span.end_line == span.line else {}),
        "title": code.name,
    }
    lines = [diagnostic.message, *(f"Hint: {hint}" for hint in diagnostic.hints)]
    lines += [f"Rule: {code.rule} (qmr explain {code.name})"] if code.rule else []
    where = ",".join(
        f"{name}={printable(str(value)).translate(_IN_PROPERTY)}"
        for name, value in properties.items()
    )
    message = printable("\n".join(lines)).translate(_IN_MESSAGE)
    return f"::{diagnostic.severity} {where}::{message}"
