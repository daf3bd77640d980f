"""A line of the catalogue of Qualities."""

from qmr_build.model import Entry
from qmr_build.model.record import record
from qmr_build.systems.qmr.notation.written import Adds, QualityType


@record(kw_only=True, eq=False, repr=False)
class CataloguedQuality(Entry):
    type: QualityType = QualityType.LEARNED
    arcane: bool | None = None
    specify: bool = False
    creatures_only: bool = False
    adds: Adds = Adds.MODIFIER
