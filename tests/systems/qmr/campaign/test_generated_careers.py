"""A career by sessions, beside the same career kept by hand."""

import re

from hypothesis import given
from hypothesis import strategies as st

from qmr_build.diagnostics import Source, has_errors
from qmr_build.load.entries import load_source
from qmr_build.model import Library
from qmr_build.model.judge import judge
from qmr_build.model.today import today
from qmr_build.systems import SYSTEMS
from qmr_build.systems.qmr.campaign import careers
from qmr_build.systems.qmr.notation.ranks import RANKS
from qmr_build.systems.qmr.play.stat_block import stat_block
from tests.helpers import sheet
from tests.load.loading import FILE, compile_and_show, pack_for
from tests.strategies import junk, seeded
from tests.systems.qmr.campaign.campaign import MARL, PARTY, session

DREGS, ORDER, HAND = "Draymar's Dregs", "The Prismatic Order", "The Hidden Hand"
POWERS = ("Pyrotechnics", "Goose Calling*")
PLAIN = ("Strong", "Agile", "Jolly", "Riding", "Stealth", "Fencing", "Eel Tickling", "Intelligent")
ODD = (*POWERS, "Flight", "Large", "Elf", "Homeland (Logrin)")
ODD += tuple(f"Organisation ({it})" for it in (DREGS, ORDER, HAND))
STARTS = (
    (DREGS, {"Strong": 4, "Agile": 3}),
    (DREGS, {"Strong": 3, "Fencing": 2, "Riding": 2}),
    (ORDER, {"Intelligent": 4, "Agile": 2, "Pyrotechnics": 1}),
)

EVENINGS = st.fixed_dictionaries(
    {
        "trains": st.sampled_from([None, "own", "own", "own", ORDER, HAND]),
        "gained": st.lists(st.sampled_from(PLAIN * 4 + ODD), min_size=1, max_size=2),
        "fortune": st.integers(0, 6),
        "favour": st.integers(-8, 8),
    }
)


class ByHand:
    """A player with a pencil, who knows only what a rank is."""

    def __init__(self, school, bought):
        self.school = school
        self.steps = {"Homeland (Kadink)": 2, f"Organisation ({school})": 2, "Jolly": 2} | bought
        self.history, self.fortune, self.favour, self.is_possible = [], 1, None, True

    def play(self, trains, gained, fortune, favour):
        """Gives the change that a session would have for it."""
        for name in gained:
            step = self.steps[name] + 1 if name in self.steps else 1 if name in POWERS else 2
            self.is_possible &= step < len(RANKS)
            self.steps[name] = min(step, len(RANKS) - 1)
        school = f"organisation: {self.school if trains == 'own' else trains}, " if trains else ""
        level = f"{{level: {len(self.history) + 2}, {school}gained: [{', '.join(gained)}]}}"
        self.history.append(level)
        self.fortune = min(10, self.fortune + fortune)
        self.favour = max(-10, min(10, (self.favour or 0) + favour))
        return f"level_up: {level}, fortune: {fortune:+}, favour: {{Slobop: {favour:+}}}"

    def sheet(self):
        return sheet(
            base=[f"{RANKS[step]} {name}" for name, step in self.steps.items()],
            level=len(self.history) + 1,
            fortune=self.fortune,
            favour="{}" if self.favour is None else f"{{Slobop: {self.favour}}}",
            history=f"[{', '.join(self.history)}]",
        )


def compiled(library, *documents):
    pack = pack_for(library, "qmr")
    loaded = load_source(Source(FILE, FILE.name, "---\n".join(documents)), pack, SYSTEMS["qmr"])
    entries = [*library.everything, *loaded.entries]
    whole = Library(SYSTEMS, [*library.packs.values(), pack], entries)
    return whole, loaded.entries, loaded.faults + judge(whole, [], loaded.entries)


def block_of(library):
    now = today(library)
    block = stat_block(now, now.matches("Marl Tussock", "mine", ("character",))[0])
    for up in block["sheet"].get("history", ()):
        up["gained"] = [name.replace("*", "") for name in up["gained"]]
    return {name: part for name, part in block.items() if name != "sessions"}


def codes(faults, *, errors):
    return {fault.code.name for fault in faults if fault.is_error == errors}


@seeded
@given(start=st.sampled_from(STARTS), evenings=st.lists(EVENINGS, min_size=1, max_size=5))
def test_both_get_the_same_verdict_and_stat_block(library, start, evenings):
    pencil = ByHand(*start)
    files = [pencil.sheet()]
    for week, evening in enumerate(evenings, 1):
        files.append(session(pencil.play(**evening), name=f"Week {week}", date=f"2027-01-{week}"))
        played, _, by_sessions = compiled(library, *files)
        kept, _, by_hand = compiled(library, pencil.sheet())
        assert has_errors(by_sessions) == (has_errors(by_hand) or not pencil.is_possible)
        if has_errors(by_sessions):
            first = "---\n".join(files[:-1]).count("\n") + 1
            assert all(fault.span.line > first for fault in by_sessions if fault.is_error)
            if "invalid-level-up" not in codes(by_sessions, errors=True):
                assert codes(by_sessions, errors=True) == codes(by_hand, errors=True)
            return
        assert block_of(played) == block_of(kept)
        warned = [codes(it, errors=False) - {"ranks-unspent"} for it in (by_sessions, by_hand)]
        assert warned[0] >= warned[1]


@seeded
@given(start=st.sampled_from(STARTS), evenings=st.lists(EVENINGS, min_size=2, max_size=5))
def test_skipping_what_the_last_sheet_passes_changes_no_verdict(library, start, evenings):
    pencil = ByHand(*start)
    whole, entries, faults = compiled(
        library, pencil.sheet(), session(*(pencil.play(**it) for it in evenings))
    )
    whole.memo.clear()
    cumulative, careers._CUMULATIVE = careers._CUMULATIVE, frozenset()
    try:
        assert judge(whole, [], entries) == faults
    finally:
        careers._CUMULATIVE = cumulative


VALUES = junk("Good", "Rope", "Strong", "Slobop", "The Lot", "+1", "-1", "2", *"{}[](),:*")
KEYS = "level_up marks fortune favour loses gains burns closes hooks damage joins leaves".split()  # noqa: SIM905
SHAPES = ("%s", "[%s]", "{Slobop: %s}", "{%s: +1}", "{level: 2, gained: [%s]}")


@seeded
@given(key=st.sampled_from(KEYS), shape=st.sampled_from(SHAPES), value=VALUES, quoted=st.booleans())
def test_no_change_breaks_the_compiler(library, key, shape, value, quoted):
    text = '"' + re.sub(r'["\\\n]', "", value) + '"' if quoted else value
    file = "---\n".join([MARL, PARTY, session(f"{key}: {shape % text}")])
    compile_and_show(library, pack_for(library, "qmr"), file.encode())
