"""What holds for any input. The examples are seeded; set QMR_EXAMPLES to try more of them."""

import json
import math
import operator
import os
import string
from collections import Counter
from contextlib import suppress
from copy import deepcopy
from dataclasses import replace
from fractions import Fraction
from functools import cache, reduce
from itertools import product
from pathlib import Path
from random import Random

import pytest
import yaml
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from qmr_build.authoring.importer import drafts
from qmr_build.diagnostics import FaultError, has_errors
from qmr_build.diagnostics.text import report
from qmr_build.diagnostics.wording import printable
from qmr_build.dice import Dice, DiceError, distribution, odds
from qmr_build.dice.expression import MAX_DICE, MAX_MODIFIER, MAX_SIDES
from qmr_build.kinds.formula import LARGEST, NoAnswerError, evaluate, names_in
from qmr_build.load.entries import load_source
from qmr_build.load.packs import UnusablePackError, load_pack
from qmr_build.load.schema import schema, type_of
from qmr_build.load.source import decode
from qmr_build.model import Library, Pack
from qmr_build.model.judge import judge
from qmr_build.model.secrets import without_secrets
from qmr_build.render import export, outline
from qmr_build.render.site import Site
from qmr_build.systems import SYSTEMS
from qmr_build.systems.qmr.notation import Notation, parse
from qmr_build.systems.qmr.ranks import RANKS
from tests.helpers import FIVE, ROOT, formula, sheet, span_of

EXAMPLES = int(os.environ.get("QMR_EXAMPLES", "150"))
seeded = settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=EXAMPLES,
    suppress_health_check=list(HealthCheck),
)


def junk(*pieces):
    """Mostly a notation's own pieces in any order, which get further than random letters do."""
    piece = st.sampled_from([*pieces, " ", "\n", "²", "٣", "İ", "ſ", "9" * 30])
    return st.lists(piece | piece | st.text(max_size=2), max_size=30).map("".join)


def words(*taken):
    word = st.from_regex("[A-Z][a-zü]{1,8}", fullmatch=True).filter(lambda it: it not in taken)
    return st.lists(word, min_size=1, max_size=3).map(" ".join)


# The loader

FILE = Path("content/mine/mine.yml")
KINDS = [(system.id, kind.path) for system in SYSTEMS.values() for kind in system.kinds]
YAML = junk(
    *("kind: creature\n", "kind: table\n", "name: Eel\n", "strengths:", "rows:", "Good Teeth"),
    *("\n  - ", "\n  ", "\n---\n", "\n...\n", ": ", "? ", "&a ", "*a", "<<: ", "!!int ", "!x "),
    *("%YAML 1.1\n", "\\ud800", "\\U00110000", "\\0", "\ufeff", *"[]{},\"'|>#\t\r\0"),
)
NOTED_PLACE = b"""
{kind: map, name: Fen, columns: 1, rows: 1}
---
{kind: place, name: Sump, map: Fen, hexes: ["0101"], gm_notes: Quicksilver.}
"""
ODD = st.sampled_from(
    [
        *(None, True, False, [], {}, [[]], [None], {"name": None}, "", " ", "-", "*", "/", "the"),
        *(0, 1, -1, 2, 99, 1000, 10**30, -(10**400), 0.5, 1e308, math.inf, math.nan, "²", "1e999"),
        *("Good", "Good *", "Good ()", "Poor Vain", "Master [+2] Strong", "Good Homeland"),
        *("Good Organisation: ?", "Good Ordination* (Elal)", "Expert Animal Companion", "Heal 99"),
        *("[[Goblin]]", "[[|]]", "[[/]]", "a//b", "../pack.yml", "\0", "\ud800", "x" * 300),
        *("d1", "20d1000", "9-1", "1+", "00", "0101-9999", "0000", "1/0", "a|b\n-|-\n|"),
    ]
)


def pack_for(library, system):
    others = tuple(pack.id for pack in library.packs.values() if pack.system == system)
    return Pack(id="mine", span=span_of(""), name="Mine", system=system, requires=others)


def assert_positioned(faults):
    for fault in faults:
        span = fault.span
        assert fault.message
        assert 1 <= span.line <= len(span.source.lines), fault
        assert 1 <= span.column <= len(span.source.line(span.line)) + 1, fault
        assert (span.line, span.column) <= (span.end_line, span.end_column), fault
    report(faults).encode()


def compile_and_show(library, pack, data):
    """Take a file through every phase that it is fit for, and give its entries and faults."""
    try:
        loaded = load_source(decode(data, FILE, FILE.name), pack, SYSTEMS[pack.system])
    except FaultError as fault:
        assert_positioned([fault.diagnostic])
        return [], [fault.diagnostic]
    packs, entries = [*library.packs.values(), pack], [*library.everything, *loaded.entries]
    library = Library(SYSTEMS, packs, entries, {(pack.id, name) for name in loaded.unread})
    faults = loaded.faults + judge(library, [pack], loaded.entries)
    assert_positioned(faults)
    if loaded.entries and not has_errors(faults):
        private = any(entry.origin.has_gm_notes for entry in loaded.entries)
        for edition in (library, without_secrets(library)) if private else (library,):
            for entry in edition.everything:
                if entry.pack is pack:
                    show(edition, edition.annotated(entry) if entry.annotates else entry)
    return loaded.entries, faults


def show(library, entry):
    site = Site(library, None, gm=True)
    for subpage in "", *entry.kind.subpages:
        assert b"<h1" in site._entry_page(entry, subpage).body("./").encode()
    assert outline.as_text(library, entry).encode()
    assert outline.as_markdown(library, entry).encode()
    assert json.dumps(export.entry_json(library, entry), allow_nan=False)
    list(library.view(entry).rolls(Random(1)))


@cache
def shipped(system, path):
    found = []
    for pack in sorted((ROOT / "content").iterdir()):
        if yaml.safe_load((pack / "pack.yml").read_bytes()).get("system", "qmr") == system:
            plural = next(kind.plural for kind in SYSTEMS[system].kinds if kind.path == path)
            for file in sorted((pack / plural).rglob("*.yml")):
                found += yaml.load_all(file.read_bytes(), yaml.BaseLoader)
    return found


def fitting(part, names):
    """Values in the shape that a part of a schema asks for."""
    if "const" in part or "enum" in part:
        return st.sampled_from(part.get("enum") or [part["const"]])
    if "x-refers-to" in part:
        return st.sampled_from(names(tuple(part["x-refers-to"])) or ["Nobody"])
    if "items" in part:
        return st.lists(fitting(part["items"], names), min_size=1, max_size=3)
    if "properties" in part:
        fields = {name: fitting(it, names) for name, it in part["properties"].items()}
        required = {name: fields.pop(name) for name in part.get("required", ())}
        return st.fixed_dictionaries(required, optional=fields)
    text = st.sampled_from(names(("quality", "spell", "god")) or ["Dodge"])
    text |= st.builds("{} {}".format, st.sampled_from(RANKS), text)
    if type_of(part) == "object":
        return st.dictionaries(text, fitting(part["additionalProperties"], names), max_size=2)
    number = st.integers(-3, 12) | st.sampled_from([part.get("maximum", 10**30), -(10**400)])
    return {"string": text, "boolean": st.booleans()}.get(type_of(part), number)


def slots(value, part):
    """Each place where a value is or could be: what holds it, its key there, and its schema."""
    if isinstance(value, dict):
        known = part.get("properties", {})
        for name in {**value, **known}:
            yield value, name, known.get(name, {})
            yield from slots(value.get(name), known.get(name, {}))
    elif isinstance(value, list):
        for index, item in enumerate(value):
            yield value, index, part.get("items", {})
            yield from slots(item, part.get("items", {}))


def mutated(draw, document, path, library, system):
    def names(kinds):
        pack = next(it.id for it in library.packs.values() if it.system == system)
        return [*library.names(pack, kinds).values(), str(document.get("name"))]

    document = deepcopy(document)
    for _ in range(draw(st.integers(1, 3))):
        places = list(slots(document, schema(path)))
        holder, name, part = places[draw(st.integers(0, len(places) - 1))]
        old = holder[name] if isinstance(holder, list) else holder.get(name)
        match draw(st.sampled_from(["fitting", "fitting", "odd", "near"])), old:
            case "fitting", _:
                new = draw(fitting(part, names))
            case "near", str():
                cut = draw(st.integers(0, len(old)))
                new = old[:cut] + draw(st.sampled_from(["", *"0-*(: "])) + old[cut + 1 :]
            case "near", list():
                new = draw(st.sampled_from([old[1:], old[:-1], old[::-1], old + old]))
            case _:
                new = draw(ODD)
        holder[name] = deepcopy(new)
    return yaml.dump(document, sort_keys=False).encode()


@seeded
@given(data=st.binary() | st.text().map(str.encode) | YAML.map(str.encode))
@example(data=b"[")
@example(data=NOTED_PLACE)
def test_any_file_gives_entries_or_positioned_faults(library, data):
    compile_and_show(library, pack_for(library, "qmr"), data)


@pytest.mark.parametrize(("system", "path"), KINDS)
@settings(seeded, max_examples=max(1, EXAMPLES // 20))
@given(data=st.data())
def test_a_mutated_entry_is_shown_or_has_positioned_faults(library, system, path, data):
    examples = schema(path)["examples"]
    entry = data.draw(
        st.sampled_from(examples) | st.sampled_from(shipped(system, path) or examples)
    )
    text = mutated(data.draw, entry, path, library, system)
    assert any(compile_and_show(library, pack_for(library, system), text))


@settings(seeded, max_examples=max(1, EXAMPLES // 5))
@given(data=st.data())
def test_a_mutated_pack_is_shown_or_has_positioned_faults(library, tmp_path, data):
    ruling = {"entry": "Marl Tussock", "extra_ranks": 1, "reason": "Pizza."}
    fields = {"kind": "pack", "name": "Mine", "house_rules": {}, "rulings": [ruling]}
    file = tmp_path / "pack.yml"
    file.write_bytes(mutated(data.draw, fields, "pack", library, "qmr"))
    try:
        pack, faults = load_pack("mine", file, file.name, SYSTEMS, trusted=False)
    except UnusablePackError as fault:
        assert_positioned([fault.diagnostic])
    else:
        assert_positioned(faults)
        assert any(compile_and_show(library, pack, sheet(*FIVE, "Good Riding").encode()))


# The Quality notation

NAMES = words(*RANKS, "Free", "None")
QUALITY_JUNK = junk(*RANKS, "poor", "Maſter", "Jolly", "[+2]", "(−2)", " - ", *"()[]:*,;+–2")


@seeded
@given(
    parts=st.builds(
        Notation,
        rank=st.sampled_from(RANKS),
        number=st.none() | st.integers(-9999, 9999),
        name=NAMES,
        detail=st.none() | NAMES,
        remark=st.none() | NAMES,
        starred=st.booleans(),
    ),
    case=st.sampled_from([str, str.lower, str.upper]),
    number=st.sampled_from([" [{:+}]", "({})", " {:+}", " [ {} ]:"]),
    minus=st.sampled_from("-−–—"),
    detail=st.sampled_from([" ({})", ": {}", " - {}", " — {}"]),
)
def test_a_quality_is_read_as_it_was_written(parts, case, number, minus, detail):
    parts = replace(parts, remark=parts.detail and parts.remark)
    text = case(parts.rank)
    text += "" if parts.number is None else number.format(parts.number).replace("-", minus)
    text += f" {parts.name}{'*' * parts.starred}"
    text += detail.format(parts.detail) if parts.detail else ""
    text += f" ({parts.remark})" if parts.remark else ""
    assert parse(text, span_of(text)) == parts


@seeded
@given(QUALITY_JUNK)
def test_any_text_is_a_quality_or_a_fault(text):
    with suppress(FaultError):
        parts = parse(text, span_of(text))
        assert parts.rank in RANKS
        assert parts.name.strip()


# Dice


def dice(count, sides, modifier):
    numbers = st.integers(-modifier, modifier)
    thrown = st.builds(Dice, st.integers(1, count), st.integers(1, sides), numbers)
    return thrown | st.builds(Dice, st.just(0), st.just(1), numbers)


def totals(thrown):
    throws = product(range(1, thrown.sides + 1), repeat=thrown.count)
    return [sum(faces) + thrown.modifier for faces in throws]


@seeded
@given(dice(MAX_DICE, MAX_SIDES, MAX_MODIFIER))
def test_dice_are_read_as_they_were_written(thrown):
    assert Dice.parse(str(thrown)) == thrown
    assert Dice.parse(str(thrown).upper().replace("+", " + ").replace("-", " − ")) == thrown


@seeded
@given(dice(MAX_DICE, 100, MAX_MODIFIER), st.integers())
def test_a_distribution_has_every_throw(thrown, seed):
    ways = distribution(thrown)
    assert list(ways) == list(range(thrown.lowest, thrown.highest + 1))
    assert sum(ways.values()) == thrown.sides**thrown.count
    assert thrown.rolled(Random(seed))[0] in ways


@seeded
@given(dice(3, 6, 8), dice(2, 6, 8))
def test_chances_agree_with_counting(roll, against):
    assert distribution(roll) == Counter(totals(roll))
    pairs = list(product(totals(roll), totals(against)))
    above, level, below = (
        Fraction(sum(compare(*pair) for pair in pairs), len(pairs))
        for compare in (operator.gt, operator.eq, operator.lt)
    )
    expected = (above, level, below) if against.count else (above + level, 0, below)
    assert odds(roll, against) == expected


@seeded
@given(junk("2d6", "100", *"dD%+-−012"))
@example("9" * 5000)
def test_any_text_is_dice_or_a_fault(text):
    with suppress(DiceError):
        thrown = Dice.parse(text)
        assert Dice.parse(str(thrown)) == thrown


# The importer

PASTED = junk(
    *("Eel\nStrengths: Good Teeth", "Name: ", "Race: ", "Level: ", "Favour: ", "Fortune: "),
    *("Weaknesses: ", "Props: ", "Notes: ", "Description: ", "Virtue: ", "Human", "Elal +2"),
    *("Poor [-2] Vain", "Good ", "Teeth: ", "Bog Bat These ", " and ", "None", "\n\n", "\n- "),
    *("**", "[b]", "---", "\x1b", "\ufffe", "\uffff", *"(),.;:#*'\"|"),
)


def imported(text):
    return drafts(decode(text.encode(), FILE, FILE.name).lines)


@seeded
@given(text=st.text() | PASTED | PASTED.map("Eel\nStrengths: Good Teeth\n{}".format))
@example(text="Strengths: \ufffe")
def test_any_pasted_text_gives_yaml_that_loads(library, text):
    with suppress(FaultError):
        for draft in imported(text):
            source = decode(draft.as_file().encode(), FILE, FILE.name)
            assert yaml.compose(source.text)
            loaded = load_source(source, pack_for(library, "qmr"), SYSTEMS["qmr"])
            assert [it.message for it in loaded.faults if it.code.name == "yaml-syntax"] == []
            assert all(printable(remark) == remark for _, remark in draft.remarks)


def qualities(ranks):
    printed = st.sampled_from([form for rank in ranks for form in (str(rank), rank.printed)])
    after = st.sampled_from(["", "*", " (Kadink)", " (wood, stone)", ": Kadink"])
    return st.lists(st.builds("{} {}{}".format, printed, NAMES, after), min_size=1, max_size=6)


@seeded
@given(
    blocks=st.lists(st.tuples(NAMES, qualities(RANKS[1:]), qualities(RANKS[:1])), max_size=3),
    label=st.sampled_from(["{}: ", "**{}:** ", "[b]{}:[/b] ", "{}:\n"]),
    between=st.sampled_from([", ", "; ", ",\n", "\n", "\n- ", ", and "]),
)
def test_no_quality_is_lost_on_import(blocks, label, between):
    text = "\n\n".join(
        f"{name}\n{label.format('Strengths')}{between.join(strengths)}"
        f"\n{label.format('Weaknesses')}{between.join(weaknesses)}"
        for name, strengths, weaknesses in blocks
    )
    entries = [yaml.load(draft.as_file(), yaml.BaseLoader) for draft in imported(text)]
    assert [(it["name"], it.get("strengths"), it.get("weaknesses")) for it in entries] == blocks


# Formulas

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
