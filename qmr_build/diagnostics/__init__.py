"""What is wrong and where, and a reporter for each format."""

from qmr_build.diagnostics.code import Code
from qmr_build.diagnostics.diagnostic import (
    MAX_ERRORS,
    MAX_WARNINGS,
    Diagnostic,
    FaultError,
    Finding,
    Severity,
    error,
    has_errors,
    warning,
)
from qmr_build.diagnostics.refusals import RequestError, StoppedError
from qmr_build.diagnostics.source import Source, Span

__all__ = [
    "MAX_ERRORS",
    "MAX_WARNINGS",
    "Code",
    "Diagnostic",
    "FaultError",
    "Finding",
    "RequestError",
    "Severity",
    "Source",
    "Span",
    "StoppedError",
    "error",
    "has_errors",
    "warning",
]
