"""What the commands share: the project, progress, and stopping at errors."""

import json
import sys
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any, NoReturn, TypeVar

import click

from qmr_build.compiler import Compiled, Compiler
from qmr_build.compiler.redaction import report
from qmr_build.diagnostics import Diagnostic, text
from qmr_build.diagnostics.wording import listed, printable
from qmr_build.load.files.names import name_as_text
from qmr_build.load.files.project import Project
from qmr_build.model import Entry, Library
from qmr_build.model.spelling import did_you_mean
from qmr_build.second_core import on_two_cores
from qmr_build.work import Work

_WORTH_SHOWING = 1500

T = TypeVar("T")
F = TypeVar("F", bound=Callable[..., Any])

gm_option = click.option("--gm", is_flag=True, help="Include secret entries and gm_notes.")


def format_option(*formats: str) -> Callable[[F], F]:
    choice = click.Choice(formats, case_sensitive=False)
    return click.option("--format", "form", type=choice, default=formats[0], show_default=True)


def run(work: Work[T]) -> list[T]:
    """Does the compiler's long jobs on two cores, with a progress bar if someone is watching."""
    return on_two_cores(work, _with_progress)


def _with_progress(work: Work[T]) -> Iterable[Callable[[], T]]:
    if work.size < _WORTH_SHOWING or not sys.stderr.isatty():
        return work.jobs
    from rich.console import Console
    from rich.progress import track

    return track(work.jobs, work.label, console=Console(stderr=True), transient=True)


def compiler() -> Compiler:
    return Compiler(Project.around(Path.cwd()), run)


def sound_library(*, gm: bool) -> Library:
    return sound_project(gm=gm).visible(gm=gm)


def sound_project(*, gm: bool, show_warnings: bool = False) -> Compiled:
    """The project, compiled. If it has errors, list them and exit."""
    compiled = compiler().compile()
    if not compiled.ok:
        stop(compiled, compiled.diagnostics, gm=gm)
    if show_warnings:
        click.echo(report(compiled, compiled.diagnostics, gm=gm), err=True, nl=False)
        echo_notices(compiled)
    return compiled


def echo_notices(compiled: Compiled) -> None:
    for notice in compiled.notices:
        click.echo(notice, err=True)


def entry_in_use(name: str, kinds: tuple[str, ...] = (), *, gm: bool) -> tuple[Library, Entry]:
    """One entry, whatever is wrong with others. If what it is made from has errors, exit."""
    compiled = compiler().compile()
    library = compiled.visible(gm=gm)
    if not compiled.ok and not library.matches(name_as_text(name), None, kinds):
        stop(compiled, compiled.diagnostics, gm=gm)
    entry = find(library, name, kinds)
    whole = (it for it in compiled.library.entries if it.at() == entry.at())
    if errors := [] if compiled.ok else compiled.errors_bearing_on(whole, gm=gm):
        stop(compiled, errors, gm=gm)
    if not compiled.ok:
        click.echo(
            f"Elsewhere there are {text.tally(compiled.diagnostics)}: run qmr check", err=True
        )
    return library, entry


def stop(compiled: Compiled, faults: Sequence[Diagnostic], *, gm: bool) -> NoReturn:
    """List the faults and exit."""
    click.echo(f"{report(compiled, faults, gm=gm)}Stopped: {text.tally(faults)}", err=True)
    sys.exit(1)


def find(library: Library, name: str, kinds: tuple[str, ...] = ()) -> Entry:
    """The entry, or else the note, that a person means by `name`."""
    name = name_as_text(name)
    found = library.meant(name, kinds) or (() if kinds else library.follow(name, None).found)
    if len(found) == 1:
        return found[0]
    if found:
        problem = f"{name} could mean {listed((entry.address for entry in found), 'or')}"
    else:
        sort = listed(kinds, "or") if kinds else "entry"
        hint = did_you_mean(name, library.names(None, kinds))
        problem = f"there is no {sort} called {name}" + (f"; {hint}" if hint else "")
    raise click.UsageError(printable(problem))


def echo_json(data: object) -> None:
    click.echo(json.dumps(data, indent=2))
