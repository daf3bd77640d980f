"""Diagnostics for a program."""

from typing import Any

from qmr_build.diagnostics.diagnostic import Diagnostic


def describe(diagnostic: Diagnostic) -> dict[str, Any]:
    span = diagnostic.span
    return {
        "code": diagnostic.code.name,
        "severity": diagnostic.severity,
        "message": diagnostic.message,
        "file": span.source.name,
        "line": span.line,
        "column": span.column,
        "hints": list(diagnostic.hints),
        "rule": diagnostic.code.rule,
        "entry": diagnostic.entry,
    }
