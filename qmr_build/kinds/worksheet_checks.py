"""A worksheet hangs together, and its examples come out as they say."""

import math
from collections.abc import Iterator
from itertools import pairwise

from qmr_build.diagnostics import Finding, error
from qmr_build.diagnostics.wording import listed
from qmr_build.kinds.formula import NoAnswerError, names_in
from qmr_build.kinds.rule import Rule
from qmr_build.kinds.worksheet import Example, Input, Step, Worksheet, number_in, shown
from qmr_build.model import Library, check
from qmr_build.model.names import signed_key
from qmr_build.model.spelling import did_you_mean, keyed


@check("invalid-worksheet", Rule, allowable=False)
def invalid_worksheet(rule: Rule, library: Library) -> Iterator[Finding]:
    """A worksheet's names or bands do not fit together.

    Each name is used once. A formula may use the inputs, and the formulas above it. Bands go from
    the lowest to the highest, and the last has no `up_to`, so that every value has one.

    ```diff
     kind: rule
     name: Jumping
     worksheet:
       inputs: [{name: height}]
       formulas:
    -    - {name: yards, formula: 2 * hieght}
    +    - {name: yards, formula: 2 * height}
    ```
    """
    if rule.worksheet and "worksheet" not in rule.origin.lost:
        yield from _misfits(rule.worksheet)


def _misfits(sheet: Worksheet) -> Iterator[Finding]:
    known: set[str] = set()
    parts: tuple[Input | Step, ...] = (*sheet.inputs, *sheet.formulas)
    for part in parts:
        if isinstance(part, Step):
            for name in sorted(set(names_in(part.formula.tree)) - known):
                hint = did_you_mean(name, keyed(known)) or "add an input of that name"
                yield error(
                    part.formula.span.narrowed(name), f"nothing above is called {name}", hint
                )
            yield from _bands(part)
        elif part.value_of(f"{part.start:.9f}".rstrip("0").removesuffix(".")) is None:
            yield error(part.span, f"{part.name} starts at what it may not be", "change `default`")
        if part.name.lower() in known:
            yield error(part.span, f"{part.name} is the name of something above", "rename one")
        known.add(part.name.lower())


def _bands(step: Step) -> Iterator[Finding]:
    for lower, upper in pairwise(step.bands):
        if lower.up_to is None or (upper.up_to is not None and upper.up_to <= lower.up_to):
            yield error(upper.span, "no value can reach this band", "give each a higher `up_to`")
    if step.bands and step.bands[-1].up_to is not None:
        yield error(step.bands[-1].span, "higher values have no band", "remove the last `up_to`")


@check("example-mismatch", Rule, allowable=False)
def example_mismatch(rule: Rule, library: Library) -> Iterator[Finding]:
    """A worksheet's example does not come out as it says.

    Either the example or the formula is wrong. A number must agree to two decimal places. Words
    must be the result of the band that the value falls in.

    ```diff
     kind: rule
     name: Jumping
     worksheet:
       inputs: [{name: height}]
       formulas: [{name: yards, formula: 2 * height}]
       examples:
         - given: {height: 3}
    -      expect: {yards: 5}
    +      expect: {yards: 6}
    ```
    """
    sheet = rule.worksheet
    if sheet and "worksheet" not in rule.origin.lost and not any(_misfits(sheet)):
        for example in sheet.examples:
            yield from _disagreements(sheet, example)


def _disagreements(sheet: Worksheet, example: Example) -> Iterator[Finding]:
    inputs = {it.name.lower(): it for it in sheet.inputs}
    steps = {it.name.lower(): it for it in sheet.formulas}
    given = {}
    for name, text in example.given.items():
        wanted = inputs.get(name.lower())
        if not wanted or (value := wanted.value_of(text)) is None:
            problem = f"{name} cannot be {text}" if wanted else f"there is no input called {name}"
            hint = f"the inputs are {listed(inputs)}" if inputs and not wanted else "see its input"
            yield error(example.span.narrowed(name), problem, hint)
            return
        given[name.lower()] = value
    try:
        values = sheet.worked(given)
    except NoAnswerError as problem:
        yield error(example.span, f"this example has no answer: {problem}", "guard it with `if`")
        return
    for name, text in example.expect.items():
        where = example.span.narrowed("expect")
        if not (step := steps.get(name.lower())):
            yield error(where, f"there is no formula called {name}", f"there are {listed(steps)}")
            continue
        value, number = values[name.lower()], number_in(text)
        band = step.band(value)
        agrees = number is not None and math.isclose(value, number, rel_tol=0, abs_tol=0.0051)
        if not agrees and not (band and signed_key(band.result) == signed_key(text)):
            comes = band.result if band and number is None else shown(value)
            yield error(where, f"{name} comes to {comes}, not {text}", "mend it, or its formula")
