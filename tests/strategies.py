"""What holds for any input. The examples are seeded; set QMR_EXAMPLES to try more of them."""

import os

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

from qmr_build.systems.qmr.notation.ranks import RANKS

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


NAMES = words(*RANKS, "Free", "None")
