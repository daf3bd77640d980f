"""What the commands share: the project, progress, and refusals."""

import json
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

import click

from qmr_build.core import Core
from qmr_build.diagnostics import RequestError, StoppedError, text
from qmr_build.diagnostics.wording import printable
from qmr_build.second_core import on_two_cores
from qmr_build.work import Work

_WORTH_SHOWING = 1500

T = TypeVar("T")
F = TypeVar("F", bound=Callable[..., Any])

gm_option = click.option("--gm", is_flag=True, help="Include secret entries and gm_notes.")
faults_of_secrets_option = click.option("--gm", is_flag=True, help="Say which secrets it affects.")


def format_option(*formats: str) -> Callable[[F], F]:
    choice = click.Choice(formats, case_sensitive=False)
    return click.option("--format", "form", type=choice, default=formats[0], show_default=True)


def _run(work: Work[T]) -> list[T]:
    """Does the compiler's long jobs on two cores, with a progress bar if someone is watching."""
    return on_two_cores(work, _with_progress)


def _with_progress(work: Work[T]) -> Iterable[Callable[[], T]]:
    if work.size < _WORTH_SHOWING or not sys.stderr.isatty():
        return work.jobs
    from rich.console import Console
    from rich.progress import track

    return track(work.jobs, work.label, console=Console(stderr=True), transient=True)


@contextmanager
def refusals_reported() -> Iterator[None]:
    """Decorates a command, so that it ends with the reason if the compiler declines a request."""
    try:
        yield
    except RequestError as problem:
        raise click.UsageError(printable(str(problem))) from None
    except StoppedError as problem:
        click.echo(str(problem), err=True)
        sys.exit(1)


def core_here() -> Core:
    """Gives the compiler for the project that the command is run in."""
    return Core(".", _run)


def echo_notices(notices: Iterable[str]) -> None:
    for notice in notices:
        click.echo(notice, err=True)


def mention_other_errors(core: Core) -> None:
    if not core.compiled.ok:
        tally = text.tally(core.compiled.diagnostics)
        click.echo(f"Elsewhere there are {tally}: run qmr check", err=True)


def echo_json(data: object) -> None:
    click.echo(json.dumps(data, indent=2))
