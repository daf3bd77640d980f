"""Characters who adventure together."""

from qmr_build.model import Entry, Ref
from qmr_build.model.record import record
from qmr_build.systems.qmr.notation.written import Carried


@record(kw_only=True, eq=False, repr=False)
class Party(Entry):
    members: tuple[Ref, ...] = ()
    props: tuple[Carried, ...] = ()
