"""Carries out each `reveal`. Secrets that refer to each other are revealed together."""

import re
from collections.abc import Mapping

from qmr_build.authoring.edits import seen
from qmr_build.authoring.edits.edit import Edit, Outcome, conflict, fault
from qmr_build.authoring.edits.targets import at_address
from qmr_build.authoring.edits.workspace import Workspace
from qmr_build.authoring.reveal.plan import plan_moves
from qmr_build.diagnostics import RequestError, StoppedError
from qmr_build.diagnostics.terminal import unstyled
from qmr_build.load.packs import SECRET_PACKS
from qmr_build.model import Entry

_FILE_AND_LINE = re.compile(r"^[^:]+:\d+: ")


def reveal(space: Workspace, outcomes: Mapping[Edit, Outcome]) -> None:
    waiting = list(outcomes)
    while waiting:
        others = ([it for it in waiting if it is not left] for left in waiting if len(waiting) > 2)
        alone = ([it] for it in waiting if len(waiting) > 1)
        groups = (it for some in ([waiting], others, alone) for it in some)
        done = next((it for it in groups if _together(space, {e: outcomes[e] for e in it})), None)
        if not done:
            return
        waiting = [it for it in waiting if it not in done]


def _together(space: Workspace, outcomes: Mapping[Edit, Outcome]) -> bool:
    """Reveals all of these, or else says in each one's outcome why not."""
    space.refresh()
    entries: dict[Edit, Entry] = {}
    for edit, outcome in outcomes.items():
        entry = at_address(space.library, edit.target)
        outcome.state, outcome.faults = "present" if entry else "conflict", []
        outcome.conflicts = [] if entry else [conflict((), edit.before, None)]
        outcome.address = entry.address if entry else edit.target
        if entry and entry.secret:
            entries[edit] = entry
    if not entries:
        return True
    packs = {it: None if edit.pack in SECRET_PACKS else edit.pack for edit, it in entries.items()}
    try:
        changes = plan_moves(space.compile(), packs, space.compile_with)
    except (RequestError, StoppedError) as refusal:
        text = unstyled(str(refusal)).removesuffix("Nothing was changed.").strip()
        lines = re.findall(r"^error\[.*?\]: (.*)", text, re.MULTILINE) or text.split("\n")
        for edit in entries:
            outcomes[edit].state = "faulty"
            outcomes[edit].faults = [fault((), _FILE_AND_LINE.sub("", it)) for it in lines]
        return False
    first = len(space.changed)
    for path, content in changes.pending.items():
        space.put(path, content)
    space.touch()
    space.refresh()
    for edit, entry in entries.items():
        outcome, now = outcomes[edit], at_address(space.library, edit.target)
        outcome.state, outcome.paths = "applied", space.changed[first:]
        outcome.address, outcome.seen = (now or entry).address, seen.revealed(entry)
        notes = (it for it in changes.remarks if not it.startswith("What is still secret"))
        outcome.faults = [fault((), it, severity="warning") for it in notes]
    return True
