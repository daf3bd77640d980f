"""Checks on entries of any kind, in any game."""

from qmr_build.model.checks.annotations import invalid_annotation
from qmr_build.model.checks.identity import duplicate_entry
from qmr_build.model.checks.links import broken_link
from qmr_build.model.checks.references import (
    ambiguous_reference,
    secret_leak,
    undefined_entry,
    unknown_reference,
)

CHECKS = (
    ambiguous_reference,
    broken_link,
    duplicate_entry,
    invalid_annotation,
    secret_leak,
    undefined_entry,
    unknown_reference,
)
