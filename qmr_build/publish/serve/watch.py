"""Keeping a served site in step with its files."""

import gc
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

import watchfiles

from qmr_build.compiler import Compiled
from qmr_build.compiler.redaction import WITHHELD, redacted, report
from qmr_build.core import Core
from qmr_build.diagnostics import Diagnostic, text
from qmr_build.diagnostics.terminal import unstyled
from qmr_build.edition.assembly import Edition
from qmr_build.edition.frame import Frame
from qmr_build.load.files.names import is_markdown
from qmr_build.publish.build import run_mkdocs
from qmr_build.publish.checks.preflight import SiteError
from qmr_build.publish.output.folder import OutputError
from qmr_build.publish.plugin import Job
from qmr_build.publish.serve.server import Server

_EDITS_PER_COLLECTION = 3


class Watcher:
    def __init__(
        self,
        core: Core,
        server: Server,
        scratch: Path,
        say: Callable[[str], None],
        *,
        gm: bool,
    ) -> None:
        self._core, self._server, self._scratch = core, server, scratch
        self._say, self._gm = say, gm
        self._frame: Frame | None = None
        self._notes: object = None
        """The notes' addresses and attachments. If they change, the frame is made again."""
        self._said: set[object] = set()
        self._last_failure = ""

    def run(self, ready: Callable[[], None]) -> None:
        """Rebuilds at each edit until interrupted. It watches first, so that none is missed."""
        content = self._core.project.content
        changes = watchfiles.watch(
            content.parent,
            watch_filter=lambda change, path: self._matters(Path(path)),
            step=15,
            rust_timeout=50,
            yield_on_timeout=True,
            ignore_permission_denied=True,
        )
        next(changes)
        self._rebuild()
        ready()
        for number, batch in enumerate(filter(None, changes), 1):
            if not all(Path(it).is_relative_to(content) or is_markdown(it) for _, it in batch):
                self._frame = None
            self._rebuild()
            # Between edits, when nobody is waiting for it.
            if not number % _EDITS_PER_COLLECTION:
                gc.collect()

    def _matters(self, path: Path) -> bool:
        project = self._core.project
        if not self._frame:
            # The settings may be what is broken, so any file could be the one that mends it.
            inside = path.relative_to(project.content.parent).parts
            is_scratch = path.is_relative_to(self._scratch)
            return not is_scratch and not any(part.startswith(".") for part in inside)
        folders = [project.content, *self._frame.inputs]
        return not path.name.startswith(".") and (
            any(map(path.is_relative_to, folders))
            or (path.parent, path.stem) == (project.root, "mkdocs")
        )

    def _rebuild(self) -> None:
        try:
            compiled = self._core.compile()
            job = Job(self._core, self._gm, frame_only=True)
            notes = [(it.path, it.origin.attachments) for it in job.library.notes]
            if not self._frame or notes != self._notes:
                self._frame, self._notes = None, notes
                self._frame = replace(run_mkdocs(job, self._scratch), url=None)
        except SiteError as problem:
            self._server.publish(None, self._trouble(compiled, problem.faults))
            said = report(compiled, compiled.diagnostics + problem.faults, gm=self._gm)
            self._say_once(f"{said}Stopped: {text.tally(problem.faults)}")
            return
        except (OutputError, OSError) as problem:
            self._server.publish(None, str(problem))
            self._say_once(f"error: {problem}")
            return
        self._last_failure = ""
        # A vault has many warnings, and a new one would be lost among them.
        known, self._said = self._said, set(map(_identity, compiled.diagnostics))
        new = [it for it in compiled.diagnostics if it.is_error or _identity(it) not in known]
        said = report(compiled, new, gm=self._gm)
        said += "".join(f"{it}\n" for it in compiled.notices if it not in known)
        self._said.update(compiled.notices)
        if compiled.ok:
            self._server.publish(
                Edition(compiled, self._frame, gm=self._gm, offline=False, live=True)
            )
        else:
            self._server.publish(None, self._trouble(compiled))
        self._say(f"{said}Compiled: {text.tally(compiled.diagnostics + self._frame.warnings)}")

    def _trouble(self, compiled: Compiled, site_faults: Sequence[Diagnostic] = ()) -> str:
        """The error page. Without --gm, a secret's faults are left off it."""
        faults = [fault for fault in (*compiled.diagnostics, *site_faults) if fault.is_error]
        if self._gm:
            return unstyled(text.report(faults))
        shown = [fault for fault in redacted(compiled, faults) if fault.message != WITHHELD]
        rest = "" if len(shown) == len(faults) else "Some are in secrets: run `qmr check`."
        return unstyled(text.report(shown)) + rest

    def _say_once(self, failure: str) -> None:
        """Reports a new failure. A repeat could go to a watched log, and so loop for ever."""
        if failure != self._last_failure:
            self._say(failure)
        self._last_failure = failure


def _identity(fault: Diagnostic) -> object:
    return fault.span.source.name, fault.message
