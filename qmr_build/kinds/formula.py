"""A worksheet's arithmetic. It is parsed into a tree and walked, never run as code."""

import math
import operator
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import TypeAlias

from qmr_build.diagnostics import Code, FaultError, Span
from qmr_build.diagnostics.wording import listed
from qmr_build.model import Notated
from qmr_build.model.record import record

MAX_DEPTH = 20
LARGEST = 1e12

FORMULA_NOTATION = Code(
    "formula-notation",
    f"""A worksheet's formula cannot be read.

    It may have numbers, names, `+ - * /`, and brackets up to {MAX_DEPTH} deep. A comparison
    (`< <= = != >= >`) gives 1 or 0. The functions are `min`, `max`, `abs`, `floor`, `ceil`,
    `round` and `if(test, then, else)`.

    ```diff
     kind: rule
     name: Jumping
     worksheet:
       inputs: [{{name: height}}]
       formulas:
         - name: yards
    -      formula: 2 height
    +      formula: 2 * height
    ```
    """,
)

Tree: TypeAlias = "float | str | tuple[Tree, ...]"
"""A number, a name, or an operation followed by its operands."""

_TOKEN = re.compile(r"\d+\.?\d*|\.\d+|[a-z]\w*|[<>!=]=|\S", re.ASCII)
_SPELLINGS = str.maketrans(
    {"−": "-", "–": "-", "×": "*", "÷": "/", "≤": "<=", "≥": ">=", "≠": "!="}
)
_LEVELS = (("<", "<=", "=", "==", "!=", ">=", ">"), ("+", "-"), ("*", "/"))
_ARITY = {"abs": 1, "floor": 1, "ceil": 1, "round": 1, "if": 3, "min": None, "max": None}
_OPERATIONS: dict[str, Callable[..., float]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "=": operator.eq,
    "==": operator.eq,
    "!=": operator.ne,
    "min": min,
    "max": max,
    "abs": abs,
    "floor": math.floor,
    "ceil": math.ceil,
    "round": lambda number: math.floor(number + 0.5),
}


class NoAnswerError(ArithmeticError):
    """It divides by zero, or grows too large."""


@record(kw_only=True, eq=False)
class Formula(Notated):
    tree: Tree

    @classmethod
    def read(cls, span: Span, text: str) -> "Formula":
        parser = _Parser(span, _TOKEN.findall(text.lower().translate(_SPELLINGS))[::-1])
        tree = parser.expression(0, 0)
        if parser.tokens:
            raise parser.fault(f"`{parser.tokens[-1]}` is not expected here")
        return cls(span=span, text=text, tree=tree)


def names_in(tree: Tree) -> Iterator[str]:
    if isinstance(tree, str):
        yield tree
    elif isinstance(tree, tuple):
        for operand in tree[1:]:
            yield from names_in(operand)


def evaluate(tree: Tree, values: Mapping[str, float]) -> float:
    if not isinstance(tree, tuple):
        return values[tree] if isinstance(tree, str) else tree
    operation, *operands = tree
    if operation == "if":
        return evaluate(operands[1 if settled(evaluate(operands[0], values)) else 2], values)
    numbers = [evaluate(operand, values) for operand in operands]
    # A sum such as 0.1 * 30 is a hair over 3, which must not decide a rounding or a comparison.
    if operation not in ("+", "-", "*", "/"):
        numbers = list(map(settled, numbers))
    if operation == "/" and not settled(numbers[1]):
        raise NoAnswerError("it divides by zero")
    result = float(_OPERATIONS[str(operation)](*numbers))
    if not abs(result) <= LARGEST:
        raise NoAnswerError("it grows too large")
    return result


def settled(number: float) -> float:
    return math.floor(number * 1e9 + 0.5) / 1e9 if abs(number) < 1e6 else number


@dataclass
class _Parser:
    span: Span
    tokens: list[str]
    """Last first."""

    def expression(self, level: int, depth: int) -> Tree:
        if level == len(_LEVELS):
            return self.operand(depth)
        tree = self.expression(level + 1, depth)
        while self.tokens and self.tokens[-1] in _LEVELS[level]:
            tree = (self.tokens.pop(), tree, self.expression(level + 1, depth))
            if not level and self.tokens and self.tokens[-1] in _LEVELS[0]:
                raise self.fault("comparisons cannot be chained; multiply two, each in brackets")
        return tree

    def operand(self, depth: int) -> Tree:
        if depth > MAX_DEPTH:
            raise self.fault(f"this is nested more than {MAX_DEPTH} deep")
        if not self.tokens:
            raise self.fault("it stops short")
        token = self.tokens.pop()
        if token in ("-", "+"):
            return (token, 0.0, self.operand(depth + 1))
        if token == "(":
            return self.arguments(depth, 1, "a pair of brackets")[0]
        if re.fullmatch(r"[0-9.]*[0-9][0-9.]*", token):
            if float(token) > LARGEST:
                raise self.fault("a number in it is too large")
            return float(token)
        if not re.match("[a-z]", token):
            raise self.fault(f"`{token}` is not expected here")
        if self.tokens[-1:] != ["("]:
            return token
        if token not in _ARITY:
            raise self.fault(f"there is no function called {token}; there are {listed(_ARITY)}")
        self.tokens.pop()
        return (token, *self.arguments(depth, _ARITY[token], f"`{token}`"))

    def arguments(self, depth: int, wanted: int | None, taker: str) -> list[Tree]:
        found = [self.expression(0, depth + 1)]
        while (token := self.tokens.pop() if self.tokens else "") == ",":
            found.append(self.expression(0, depth + 1))
        if token != ")":
            raise self.fault("a bracket is not closed")
        if len(found) != (wanted or max(2, len(found))):
            raise self.fault(f"{taker} takes {wanted or 'two or more'}, not {len(found)}")
        return found

    def fault(self, message: str) -> FaultError:
        hint = "a formula is written as in `max(1, ceil((con + siz) / 2))`"
        return FaultError(FORMULA_NOTATION, self.span, message, hint)
