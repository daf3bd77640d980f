"""What a mistyped name may have meant."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from functools import cached_property

from qmr_build.model.names import key

_MANY = 2000


class Known(dict[str, str]):
    """Names by their keys."""

    def closest(self, wanted: str, edits: int) -> str | None:
        # Imported late: a run without faults never needs it.
        from rapidfuzz import distance, process

        among = self.keys() if len(self) < _MANY else self._within_reach(wanted, edits)
        found = process.extractOne(wanted, among, scorer=distance.OSA.distance, score_cutoff=edits)
        return self[found[0]] if found else None

    def _within_reach(self, wanted: str, edits: int) -> Collection[str]:
        """Of `edits + 1` runs of letters with gaps between them, any edits leave one whole."""
        stride = (len(wanted) + 1) // (edits + 1)
        size = min(3, stride - 1)
        if size < 2:
            return self.keys()
        found: set[str] = set()
        for first in range(0, stride * (edits + 1), stride):
            runs = (wanted[at : at + size] for at in range(first, first + stride - size))
            rarest = min((self._with_run.get(run, []) for run in runs), key=len)
            found.update(rarest)
        return sorted(found)

    @cached_property
    def _with_run(self) -> dict[str, list[str]]:
        found = defaultdict(list)
        for name in self:
            for run in {name[at : at + size] for size in (2, 3) for at in range(len(name))}:
                found[run].append(name)
        return found


def keyed(names: Iterable[str]) -> Known:
    return Known({key(name): name for name in names})


def near_miss(name: str, known: Known) -> str | None:
    """The known name that `name` is a slip of the fingers for.

    Verdicts hang on this, so it is strict: Temple of Elal is no slip for Temple of Slobop.
    """
    wanted = key(name)
    return known.closest(wanted, edits=1 if len(wanted) < 8 else 2)


def suggestion(name: str, known: Known) -> str | None:
    """The known name most like `name`, for a hint. Among thousands, a distant one is chance."""
    if len(known) >= _MANY:
        return near_miss(name, known)
    wanted = key(name)
    return known.closest(wanted, edits=1 + len(wanted) // 4)


def nearest(name: str, known: Known) -> str | None:
    """The most alike of a few phrases, however far off, since one may have been reworded."""
    from rapidfuzz import fuzz, process

    found = process.extractOne(key(name), known.keys(), scorer=fuzz.ratio)
    return known[found[0]] if found else None


def did_you_mean(name: str, known: Known) -> str:
    found = suggestion(name, known)
    return f"did you mean `{found}`?" if found else ""
