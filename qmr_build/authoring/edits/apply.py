"""Applies a list of edits to a project, and leaves out each that conflicts or is faulty."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from qmr_build.authoring.edits import faults
from qmr_build.authoring.edits.changing import change
from qmr_build.authoring.edits.creating import create
from qmr_build.authoring.edits.edit import Edit, NotAppliedError, NotYetError, Outcome, read_edits
from qmr_build.authoring.edits.files import add_file, path_of
from qmr_build.authoring.edits.reading import Data
from qmr_build.authoring.edits.removal import delete
from qmr_build.authoring.edits.secret_pack import is_secret_path
from qmr_build.authoring.edits.targets import at_address
from qmr_build.authoring.edits.workspace import Workspace
from qmr_build.authoring.edits.write import Write
from qmr_build.compiler import Compiled
from qmr_build.diagnostics import Diagnostic


def apply_edits(
    space: Workspace, base: Compiled, given: object, pictures: Mapping[str, bytes]
) -> tuple[Data, Compiled]:
    """Gives the answer that `platform/compiler.js` describes, and the project with the edits."""
    edits, refused = read_edits(given, pictures), dict[Edit, Outcome]()
    space.start(base)
    for edit in (it for it in edits if it.action == "file"):
        path_of(space, edit)
    while True:
        run = _Run(space, base, [it for it in edits if it not in refused], pictures)
        errors = faults.new_errors(base, run.compiled)
        applied = {edit: it for edit, it in run.outcomes.items() if it.state == "applied"}
        owners = faults.share_out(run.compiled, applied)
        if not errors:
            return _answer(space, edits, run.outcomes | refused), run.compiled
        blamed = dict.fromkeys(owners[it] for it in errors if it in owners)
        for edit in blamed or [_culprit(run, applied, errors)]:
            refused[edit] = replace(applied[edit], state="faulty", seen=[], halves=[])


def _culprit(run: "_Run", applied: dict[Edit, Outcome], errors: list[Diagnostic]) -> Edit:
    """Finds the edit that causes an error in something else, by trying without each in turn."""
    latest_first = list(reversed(applied))
    *others, edit = sorted(latest_first, key=lambda it: (it.action != "delete", not it.target))
    caused = errors
    for other in others:
        rest = _Run(run.space, run.base, [it for it in run.edits if it is not other], run.pictures)
        left = {(it.code, it.message) for it in faults.new_errors(run.base, rest.compiled)}
        if cured := [it for it in errors if (it.code, it.message) not in left]:
            edit, caused = other, cured
            break
    found = [faults.elsewhere(run.compiled.library, it) for it in caused]
    applied[edit].faults += found
    applied[edit].breaks += [f"{it['message']}." for it in found]
    return edit


class _Run:
    """One try at applying some edits."""

    def __init__(
        self, space: Workspace, base: Compiled, edits: list[Edit], pictures: Mapping[str, bytes]
    ) -> None:
        self.space, self.base, self.edits, self.pictures = space, base, edits, pictures
        self.outcomes = {it: Outcome() for it in edits}
        space.start(base)
        self._with_settled_secrets: set[Edit] = set()
        waiting = [it for it in edits if not self._is_overtaken(it)]
        # A pack comes before its files, and nothing goes until all that names it has been changed.
        waiting.sort(key=lambda it: (it.action != "file", not _is_pack(it), it.action == "delete"))
        reveals = [it for it in waiting if it.action == "reveal"]
        waiting = self._as_far_as_possible([it for it in waiting if it not in reveals], reveals)
        if reveals:
            from qmr_build.authoring.edits.reveals import reveal

            reveal(space, {it: self.outcomes[it] for it in reveals})
            self._as_far_as_possible(waiting, [])
        self.compiled = space.compile()

    def _as_far_as_possible(self, edits: list[Edit], reveals: list[Edit]) -> list[Edit]:
        """Applies each edit once its way is clear, and gives those that are still waiting."""
        after_reveal = [
            it
            for it in edits
            for reveal in reveals
            if reveal.subject == it.subject and self.edits.index(reveal) < self.edits.index(it)
        ]
        waiting = [it for it in edits if it not in after_reveal]
        while waiting != (left := [it for it in waiting if not self._is_done(it)]):
            waiting = left
        return [it for it in edits if it in waiting or it in after_reveal]

    def _is_done(self, edit: Edit) -> bool:
        outcome = self.outcomes[edit] = Outcome(address=edit.target)
        first = len(self.space.changed)
        try:
            with self.space.trial():
                self._apply(edit, outcome)
        except NotAppliedError as refusal:
            outcome.state = "conflict" if refusal.conflicts else "faulty"
            outcome.faults, outcome.conflicts = refusal.faults, refusal.conflicts
            outcome.seen, outcome.halves = [], []
            return not isinstance(refusal, NotYetError)
        if changed := self.space.changed[first:]:
            outcome.state, outcome.paths = "applied", changed
            self.space.touch(edit.subject, edit.result)
        else:
            outcome.seen = []
        return True

    def _apply(self, edit: Edit, outcome: Outcome) -> None:
        if edit.action == "write":
            adds_secrets = edit not in self._with_settled_secrets
            write = Write(self.space, edit, self.pictures, outcome, adds_secrets)
            (change if edit.target else create)(write)
        else:
            (add_file if edit.action == "file" else delete)(self.space, edit, outcome)

    def _is_overtaken(self, edit: Edit) -> bool:
        """Whether the project has what this edit and the later ones on its entry come to."""
        if edit.action != "write":
            return False
        later = self._later(edit)
        own = [
            it for it in later if it.is_annotation == edit.is_annotation or it.action == "delete"
        ]
        own = [it for it in own if edit.is_annotation or not it.is_annotation]
        secrets = [it for it in later if it.is_annotation]
        if secrets and not edit.is_annotation and self._outcome_if_present(secrets[-1]):
            self._with_settled_secrets.add(edit)
        if not own:
            return False
        last = own[-1]
        if last.action == "write":
            pictures = {name: it for one in (edit, *own) for name, it in one.pictures.items()}
            last = replace(edit, after=last.after, pictures=pictures)
        if not (outcome := self._outcome_if_present(last)):
            return False
        self.outcomes[edit] = replace(outcome, halves=[])
        return True

    def _later(self, edit: Edit) -> list[Edit]:
        found, subject = [], edit.result
        for other in self.edits[self.edits.index(edit) + 1 :]:
            if other.target and other.subject == subject and other.action in ("write", "delete"):
                found.append(other)
                subject = other.result
        return found

    def _outcome_if_present(self, edit: Edit) -> Outcome | None:
        outcome, first = Outcome(address=edit.target), len(self.space.changed)
        with suppress(NotAppliedError), self.space.trial(keeps=False):
            self._apply(edit, outcome)
            return None if self.space.changed[first:] else outcome
        return None


def _is_pack(edit: Edit) -> bool:
    return edit.action == "file" and edit.after["path"].endswith("/pack.yml")


def _answer(space: Workspace, edits: list[Edit], outcomes: Mapping[Edit, Outcome]) -> Data:
    project, files = space.project, space.files()

    def names(paths: Iterable[Path]) -> list[str]:
        return [project.name_of(it) for it in dict.fromkeys(paths)]

    def is_secret(path: Path) -> bool:
        return is_secret_path(space.library, project.content, path)

    def described(it: Outcome) -> Data:
        are_secret = list(map(is_secret, it.paths))
        is_made = it.address and it.state in ("applied", "present")
        entry = at_address(space.library, it.address) if is_made else None
        return {
            "state": it.state,
            "address": entry.address if entry else it.address,
            "paths": names(it.paths),
            "isSecret": all(are_secret) if it.state == "applied" else it.is_secret,
            "faults": it.faults,
            "conflicts": it.conflicts,
            "breaks": list(dict.fromkeys(it.breaks)),
            "seen": it.seen,
        } | ({"halves": it.halves} if it.halves else {})

    paths = [*files, *(path for it in outcomes.values() for path in it.paths)]
    return {
        "files": dict(zip(names(files), files.values(), strict=True)),
        "secretPaths": names(filter(is_secret, paths)),
        "edits": {it.id: described(outcomes[it]) for it in edits},
        "ok": all(it.state in ("applied", "present") for it in outcomes.values()),
    }
