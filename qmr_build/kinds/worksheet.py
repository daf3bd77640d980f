"""A rule's sums: inputs, formulas, outcome bands and worked examples."""

import re
from collections.abc import Mapping
from dataclasses import field

from qmr_build.diagnostics import Span
from qmr_build.kinds.formula import Formula, evaluate, settled
from qmr_build.load.fields.normalise import MINUS_SIGNS
from qmr_build.model import Prose
from qmr_build.model.names import signed_key
from qmr_build.model.record import record

_YES_NO = {"yes": 1.0, "true": 1.0, "1": 1.0, "no": 0.0, "false": 0.0, "0": 0.0}


def number_in(text: str) -> float | None:
    plain = text.translate(MINUS_SIGNS).removesuffix("%")
    return float(plain) if re.fullmatch(r"[+-]?[0-9]{1,12}(\.[0-9]{1,12})?", plain) else None


def shown(number: float) -> str:
    return f"{round(number, 2) + 0:.2f}".rstrip("0").removesuffix(".")


@record(kw_only=True, eq=False)
class Input:
    span: Span
    name: str
    label: str | None = None
    type: str = "number"
    default: float | None = None
    least: float | None = None
    most: float | None = None
    choices: Mapping[str, float] = field(default_factory=dict)

    @property
    def start(self) -> float:
        starts = (self.default, *self.choices.values(), self.least, 0)
        return next(start for start in starts if start is not None)

    def value_of(self, text: str) -> float | None:
        """What an example gives for it, if that is something that it takes."""
        if self.type == "yes-no":
            return _YES_NO.get(text.lower())
        number = number_in(text)
        if self.choices:
            wanted = signed_key(text)
            named = (value for words, value in self.choices.items() if signed_key(words) == wanted)
            return next(named, number if number in self.choices.values() else None)
        if number is not None and self.type == "whole" and not number.is_integer():
            return None
        if number is None or (self.least is not None and number < self.least):
            return None
        return None if self.most is not None and number > self.most else number


@record(kw_only=True, eq=False)
class Band:
    span: Span
    result: str
    up_to: float | None = None
    note: Prose | None = None


@record(kw_only=True, eq=False)
class Step:
    span: Span
    name: str
    formula: Formula
    label: str | None = None
    unit: str | None = None
    bands: tuple[Band, ...] = ()

    def band(self, value: float) -> Band | None:
        return next(
            (it for it in self.bands if it.up_to is None or settled(value) <= it.up_to), None
        )


@record(kw_only=True, eq=False)
class Example:
    span: Span
    expect: Mapping[str, str]
    given: Mapping[str, str] = field(default_factory=dict)
    note: Prose | None = None


@record(kw_only=True, eq=False)
class Worksheet:
    formulas: tuple[Step, ...]
    inputs: tuple[Input, ...] = ()
    examples: tuple[Example, ...] = ()

    def worked(self, given: Mapping[str, float]) -> dict[str, float]:
        """Every input and formula, by its name in lower case."""
        values = {it.name.lower(): it.start for it in self.inputs} | dict(given)
        for step in self.formulas:
            values[step.name.lower()] = evaluate(step.formula.tree, values)
        return values

    def results(self) -> list[Step]:
        """The formulas that are shown. If none has a label, they all are."""
        return [step for step in self.formulas if step.label] or list(self.formulas)

    def in_words(self, example: Example) -> str:
        parts: tuple[Input | Step, ...] = (*self.inputs, *self.formulas)
        labels = {it.name.lower(): it.label or it.name for it in parts}
        given, expect = (
            "; ".join(f"{labels.get(name.lower(), name)}: {value}" for name, value in side.items())
            for side in (example.given, example.expect)
        )
        return f"{given or 'As it starts'} → {expect}"

    def step_in_words(self, step: Step) -> str:
        bands = (
            f"{'higher' if band.up_to is None else f'up to {band.up_to}'}: {band.result}"
            for band in step.bands
        )
        return "; ".join([f"{step.name} = {step.formula}", *bands])

    def for_script(self) -> list[dict[str, object]]:
        return [
            {"name": it.name.lower(), "tree": it.formula.tree, "bands": [b.up_to for b in it.bands]}
            for it in self.formulas
        ]
