from contextlib import suppress
from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from qmr_build.diagnostics import FaultError
from qmr_build.systems.qmr.notation.parts import Notation, parse
from qmr_build.systems.qmr.notation.ranks import RANKS
from tests.helpers import span_of
from tests.strategies import NAMES, junk, seeded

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
