"""`qmr check`"""

from __future__ import annotations

import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from qmr_build.cli.common import (
    core_here,
    echo_json,
    echo_notices,
    format_option,
    gm_option,
    refusals_reported,
)
from qmr_build.compiler import Compiled
from qmr_build.compiler.redaction import redacted
from qmr_build.diagnostics import Diagnostic, RequestError, as_json, github, has_errors, sarif, text
from qmr_build.diagnostics.wording import count, printable
from qmr_build.load.files.project import Project

if TYPE_CHECKING:
    from qmr_build.review.change import Review


@click.command("check")
@click.argument(
    "files",
    nargs=-1,
    type=click.Path(exists=True, dir_okay=False),
)
@format_option("text", "json", "github", "sarif")
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@click.option("--since", metavar="REF", help="Also review what has changed since this git commit.")
@gm_option
@refusals_reported()
def command(files: tuple[str, ...], form: str, strict: bool, since: str | None, gm: bool) -> None:
    """Check the project, or only FILES.

    A file from outside any pack is judged by the book's rules, and may refer to anything in the
    project. Without --gm, a review, annotations and SARIF withhold the faults of secrets.
    """
    core = core_here()
    project = core.project
    if since is not None and (files or not project.found):
        raise RequestError("--since reviews a whole project: run it in one, with no FILES")
    compiled = core.compile(files)
    if project.found and not files:
        from qmr_build.publish.checks.preflight import project_faults

        compiled.diagnostics.extend(project_faults(project, compiled.library))
    review = None if since is None else _review(project, compiled, since, strict, gm)
    found = review.new_faults + review.old_faults if review else compiled.diagnostics
    if form in ("github", "sarif") and not review and not gm:
        found = redacted(compiled, found)
    ok = not (found if strict else has_errors(found))
    verdict = f"Checked {count(len(compiled.checked), 'entry', 'entries')}: {text.tally(found)}"
    echo_notices(compiled.notices)
    if form == "json":
        _json(found, review, ok)
    elif form == "sarif":
        old = set(review.old_faults) if review else None
        echo_json(sarif.log(found, _repository(project), old))
    elif form == "github":
        _github(found, review, project)
        click.echo(verdict)
    elif review:
        from qmr_build.review import report

        click.echo(report.as_text(review) + verdict)
    else:
        click.echo(text.report(found) + verdict)
    sys.exit(0 if ok else 1)


def _review(project: Project, compiled: Compiled, since: str, strict: bool, gm: bool) -> Review:
    from qmr_build.review.change import review
    from qmr_build.review.git import GitError

    try:
        return review(project, compiled, since, strict=strict, gm=gm)
    except GitError as problem:
        raise click.UsageError(printable(str(problem))) from None


def _repository(project: Project) -> Path | None:
    from qmr_build.review.git import repository

    return repository(project.root)


def _json(found: list[Diagnostic], review: Review | None, ok: bool) -> None:
    described = [as_json.describe(fault) for fault in found]
    if not review:
        echo_json({"ok": ok, "diagnostics": described})
        return
    from qmr_build.review import report

    marked = [fault | {"new": n < len(review.new_faults)} for n, fault in enumerate(described)]
    echo_json({"ok": ok, "diagnostics": marked, "review": report.as_json(review)})


def _github(found: list[Diagnostic], review: Review | None, project: Project) -> None:
    """GitHub shows the first ten annotations of each severity, and the summary has them all."""
    from qmr_build.review import report

    repository = _repository(project)
    for fault in found:
        click.echo(github.annotation(fault, repository))
    if summary := os.environ.get("GITHUB_STEP_SUMMARY"):
        with click.open_file(summary, "a", encoding="utf-8", lazy=True) as file:
            file.write(report.job_summary(found, review))
