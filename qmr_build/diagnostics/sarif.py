"""Diagnostics as SARIF 2.1.0, for code scanning and editors."""

import os
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Any
from urllib.parse import quote

from qmr_build.diagnostics.diagnostic import Diagnostic

# In a SARIF message, square brackets make a link.
_BRACKETS = str.maketrans({"[": r"\[", "]": r"\]"})


def log(
    diagnostics: Sequence[Diagnostic], repository: Path | None, old: Collection[Diagnostic] | None
) -> dict[str, Any]:
    """`old` are those that were there before a change, when one is being reviewed."""
    rules = [
        {
            "id": code.name,
            "shortDescription": {"text": code.summary},
            "help": {"text": code.explanation, "markdown": code.explanation},
        }
        for code in dict.fromkeys(diagnostic.code for diagnostic in diagnostics)
    ]
    results = [
        _result(diagnostic, repository)
        | ({} if old is None else {"baselineState": "unchanged" if diagnostic in old else "new"})
        for diagnostic in diagnostics
    ]
    run = {
        "tool": {"driver": {"name": "qmr", "rules": rules}},
        "columnKind": "unicodeCodePoints",
        "results": results,
    }
    return {
        "$schema": "https://json.schemastore.org/sarif-2.1.0.json",
        "version": "2.1.0",
        "runs": [run],
    }


def _result(diagnostic: Diagnostic, repository: Path | None) -> dict[str, Any]:
    span, path = diagnostic.span, diagnostic.path_from(repository)
    words = "\n".join([diagnostic.message, *(f"Hint: {hint}" for hint in diagnostic.hints)])
    uri = Path(path).as_uri() if Path(path).is_absolute() else quote(os.fsencode(path))
    region = {
        "startLine": span.line,
        "startColumn": span.column,
        "endLine": span.end_line,
        "endColumn": span.end_column,
    }
    return {
        "ruleId": diagnostic.code.name,
        "level": diagnostic.severity,
        "message": {"text": words.translate(_BRACKETS)},
        "locations": [{"physicalLocation": {"artifactLocation": {"uri": uri}, "region": region}}],
    }
