"""What was, what is, and what will be unless the players act."""

from collections.abc import Iterator
from dataclasses import replace
from enum import StrEnum

from qmr_build.diagnostics import Finding, Span, error
from qmr_build.diagnostics.wording import count
from qmr_build.model import Entry, Fact, Library, Prose, Ref, View, check
from qmr_build.model.changes import Change, Earlier, field_changes
from qmr_build.model.names import key
from qmr_build.model.record import record
from qmr_build.model.view import remarked


class Outcome(StrEnum):
    PENDING = "pending"
    HAPPENED = "happened"
    AVERTED = "averted"


_OUTCOME_WORDS = {
    Outcome.PENDING: "is still to come",
    Outcome.HAPPENED: "happened",
    Outcome.AVERTED: "was averted",
}


def step_in_words(name: str, outcome: Outcome) -> str:
    return f"step “{name}” {_OUTCOME_WORDS[outcome]}"


@record(kw_only=True)
class Involved:
    who: Ref
    role: Prose | None = None


@record(kw_only=True, eq=False)
class Step:
    span: Span
    name: str
    when: str | None = None
    description: Prose | None = None
    former_names: tuple[str, ...] = ()
    outcome: Outcome = Outcome.PENDING
    """Only play changes it."""


@record(kw_only=True, eq=False, repr=False)
class Situation(Entry):
    was: Prose
    now: Prose
    will_be: Prose
    involves: tuple[Involved, ...] = ()
    steps: tuple[Step, ...] = ()

    @property
    def next_step(self) -> Step | None:
        return next((it for it in self.steps if it.outcome is Outcome.PENDING), None)

    @property
    def has_moved(self) -> bool:
        return any(it.outcome is not Outcome.PENDING for it in self.steps)

    def step_called(self, name: str) -> Step | None:
        """A present name beats a former one."""
        wanted = key(name)
        found = [it for it in self.steps if key(it.name) == wanted]
        found += [it for it in self.steps if wanted in map(key, it.former_names)]
        return found[0] if found else None


class SituationView(View[Situation]):
    def as_shown(self) -> Situation:
        """A step's former names are on the site only in a game whose script ticks steps off."""
        if self.entry.kind.name in self.library.systems[self.entry.pack.system].scripts:
            return self.entry
        steps = tuple(replace(it, former_names=()) for it in self.entry.steps)
        return replace(self.entry, steps=steps)

    def stages(self) -> dict[str, Prose]:
        it = self.entry
        return {"What was": it.was, "What is": it.now, "What will be, unless they act": it.will_be}

    def status(self, step: Step) -> str:
        """Empty for one that is further off than the next."""
        if step is self.entry.next_step:
            return "next"
        return "" if step.outcome is Outcome.PENDING else step.outcome.value

    def line(self) -> str:
        """Not its next step, which a phone may have ticked, and a player should not read."""
        if self.entry.next_step:
            return count(len(self.entry.steps), "step")
        return "Over" if self.entry.steps else ""

    def cast(self) -> list[Entry]:
        return self.found(it.who for it in self.entry.involves)

    def involved(self) -> Fact:
        return Fact("Involved", [remarked(it.who, it.role) for it in self.entry.involves], True)

    def facts(self) -> Iterator[Fact]:
        yield from (Fact(heading, [stage]) for heading, stage in self.stages().items())
        steps = [
            remarked(it.name, self.status(it), it.when, it.description) for it in self.entry.steps
        ]
        yield Fact("Steps", steps, itemised=True)
        yield self.involved()

    def changes(self, before: Earlier | None) -> Iterator[Change]:
        if not before:
            return
        yield from field_changes(self, before.view, ("steps",))
        then: tuple[Step, ...] = before.view.entry.steps
        successors = {old: self.entry.step_called(old.name) for old in then}
        for old, new in successors.items():
            if not new:
                yield Change(f"step “{old.name}” gone")
                continue
            if (new.name, new.when, new.description) != (old.name, old.when, old.description):
                yield Change(f"step “{new.name}” rewritten", passage=new.description)
            if new.outcome is not old.outcome:
                yield Change(step_in_words(new.name, new.outcome))
        kept = [it for it in successors.values() if it]
        yield from (Change(f"step “{it.name}” added") for it in self.entry.steps if it not in kept)
        if kept != sorted(kept, key=self.entry.steps.index):
            yield Change("steps reordered")


@check("duplicate-step", Situation, allowable=False)
def duplicate_step(situation: Situation, library: Library) -> Iterator[Finding]:
    """Two steps of a situation have the same name.

    A session knows a step by its name, without case or punctuation, and could not tell them apart.

    ```diff
     kind: situation
     name: The Empty Nets
     was: The eel-warden was sacked.
     now: He is opening the weirs at night.
     will_be: By spring there will be no eels.
     steps:
       - A weir is emptied
    -  - A weir is emptied
    +  - A second weir is emptied
    ```
    """
    for step in situation.steps:
        if situation.step_called(step.name) is not step:
            yield error(step.span, f"two steps are called “{step.name}”", "reword one")
