"""Someone whom the GM plays."""

from qmr_build.model import Prose
from qmr_build.model.record import record
from qmr_build.systems.qmr.kinds.creature import Creature


@record(kw_only=True, eq=False, repr=False)
class Person(Creature):
    """Their Qualities, if they have any, are a creature's in every way."""

    wants: Prose | None = None

    @property
    def has_stats(self) -> bool:
        return bool(self.extends or self.strengths or self.weaknesses or self.props or self.moves)
