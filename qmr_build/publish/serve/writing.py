"""Writes the workshop's edits into the files of the project that is being served."""

import base64
import json
import secrets
import threading
from pathlib import Path
from typing import Any

from qmr_build.authoring.changes import Changes
from qmr_build.authoring.edits.edit import Edit, read_edits
from qmr_build.authoring.edits.targets import at_address
from qmr_build.core import Core
from qmr_build.diagnostics import RequestError
from qmr_build.model import Library
from qmr_build.publish.output.scratch import turn
from qmr_build.transaction import Transaction

MOST_BYTES = 50_000_000
"""The size of the largest request, with its pictures."""


class Writer:
    def __init__(self, folder: Path, *, gm: bool) -> None:
        """Without `gm`, secrets can be written, but nothing is told of those that are there."""
        self._folder, self._gm = folder, gm
        self.key = secrets.token_urlsafe()
        """What the page must send. Only a page that this run has served can know it."""
        self.busy = threading.Lock()

    def write(self, request: bytes) -> dict[str, Any]:
        """Writes all of the edits, or none if any has a conflict or a fault."""
        edits, pictures = _parsed(request)
        with self.busy, turn(), Transaction() as transaction:
            # The watcher's own compiler may be at work in another thread.
            core = Core(str(self._folder))
            library = core.to_change().library
            if not self._gm:
                _refuse_to_uncover(library, read_edits(edits, pictures))
            answer = core.apply_edits(edits, pictures, reread=False)
            if answer["ok"]:
                transaction.write(self._changes(answer["files"]))
        results = answer["edits"]
        if not self._gm:
            # A fault or a conflict may quote a secret.
            results = {name: {"state": it["state"]} for name, it in results.items()}
        return {"isWritten": answer["ok"], "edits": results}

    def _changes(self, files: dict[str, bytes | None]) -> Changes:
        changes = Changes()
        for name, content in files.items():
            path = self._folder / name
            if content is None or path.exists():
                changes.replace(path, content)
            else:
                changes.create(path, content)
        return changes


def _parsed(request: bytes) -> tuple[object, dict[str, bytes]]:
    try:
        sent = json.loads(request)
        pictures = sent["pictures"].items()
        return sent["edits"], {key: base64.b64decode(it, validate=True) for key, it in pictures}
    except (AttributeError, LookupError, RecursionError, TypeError, ValueError):
        raise RequestError("the request must be JSON, with `edits` and `pictures`") from None


def _refuse_to_uncover(library: Library, edits: list[Edit]) -> None:
    """Refuses any change to an entry that is secret, since the site might then show it."""
    for edit in (it for it in edits if it.target):
        entry = at_address(library, edit.target)
        if entry and entry.secret:
            raise RequestError("to change or reveal a secret, start `qmr serve --gm`")
