import json
import math
import operator
import string
from contextlib import suppress
from fractions import Fraction
from functools import reduce

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from qmr_build.diagnostics import FaultError
from qmr_build.kinds.formula import LARGEST, NoAnswerError, evaluate, names_in
from tests.helpers import formula
from tests.load.loading import compile_and_show, pack_for
from tests.strategies import junk, seeded

VALUES = {"con": 11, "siz": 0, "hit_points": -3}
SIGNS = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "<": operator.lt,
    "<=": operator.le,
    "=": operator.eq,
    "!=": operator.ne,
    ">=": operator.ge,
    ">": operator.gt,
}
FUNCTIONS = {
    "abs": abs,
    "floor": math.floor,
    "ceil": math.ceil,
    "round": lambda number: math.floor(number + Fraction(1, 2)),
    "min": min,
    "max": max,
}
NUMBERS = st.integers(0, 12).map(str) | st.integers(0, 30).map(lambda tenths: str(tenths / 10))
TREES = st.recursive(
    NUMBERS | st.sampled_from(list(VALUES)),
    lambda tree: (
        st.tuples(st.sampled_from([*SIGNS, *"+-*/", "min", "max"]), tree, tree)
        | st.tuples(st.sampled_from(["abs", "floor", "ceil", "round"]), tree)
        | st.tuples(st.just("if"), tree, tree, tree)
    ),
    max_leaves=7,
)


def written(tree):
    if isinstance(tree, str):
        return tree
    operation, operands = tree[0], map(written, tree[1:])
    if operation in SIGNS:
        return f"({f' {operation} '.join(operands)})"
    return f"{operation}({', '.join(operands)})"


def exactly(tree):
    if isinstance(tree, str):
        return Fraction(VALUES.get(tree, tree))
    if tree[0] == "if":
        return exactly(tree[2] if exactly(tree[1]) else tree[3])
    return Fraction((SIGNS | FUNCTIONS)[tree[0]](*map(exactly, tree[1:])))


ALMOST_NOTHING = ("-", ("+", "0.1", "0.2"), "0.3")


@seeded
@given(TREES)
@example(("ceil", ("*", "0.1", "30")))
@example(("if", ALMOST_NOTHING, "1", "2"))
@example(("/", "0.00001", ALMOST_NOTHING))
def test_a_formula_agrees_with_exact_arithmetic(tree):
    parsed = formula(written(tree)).tree
    try:
        expected = exactly(tree)
    except ZeroDivisionError:
        with pytest.raises(NoAnswerError):
            evaluate(parsed, VALUES)
    else:
        assert evaluate(parsed, VALUES) == pytest.approx(float(expected), abs=1e-5)


@seeded
@given(st.lists(st.lists(st.integers(1, 9), min_size=1, max_size=3), min_size=1, max_size=5))
def test_division_binds_before_subtraction_and_both_from_the_left(terms):
    text = " - ".join(" / ".join(map(str, term)) for term in terms)
    quotients = (reduce(operator.truediv, map(Fraction, term)) for term in terms)
    expected = float(reduce(operator.sub, quotients))
    assert evaluate(formula(text).tree, {}) == pytest.approx(expected)


@seeded
@given(junk("if(", "min(", "round(", "con", "1.5", "<=", *string.digits[:3], *"+-*/×(),.<=!"))
def test_any_text_is_a_formula_or_a_fault(text):
    with suppress(FaultError, NoAnswerError):
        tree = formula(text).tree
        assert abs(evaluate(tree, dict.fromkeys(names_in(tree), 2))) <= LARGEST


@pytest.mark.parametrize(
    ("text", "codes"),
    [
        ("+".join("1" * 200), []),
        ("*".join("1" * 200), []),
        ("(" * 19 + "+".join("1" * 180) + ")" * 19, []),
        ("-" * 399 + "1", ["formula-notation"]),
        ("(" * 199 + "1" + ")" * 199, ["formula-notation"]),
        ("+".join("1" * 5000), ["invalid-value"]),
    ],
    ids=["sum", "product", "deep sum", "signs", "brackets", "too long"],
)
def test_a_long_chain_does_not_overflow_the_stack(library, text, codes):
    worksheet = {"formulas": [{"name": "yards", "formula": text}]}
    rule = json.dumps({"kind": "rule", "name": "Jumping", "worksheet": worksheet})
    _, faults = compile_and_show(library, pack_for(library, "qmr"), rule.encode())
    assert [fault.code.name for fault in faults] == codes
