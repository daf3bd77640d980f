"""The games. None imports another, and none reads or writes a file."""

from qmr_build.systems.openquest.system import OPENQUEST
from qmr_build.systems.qmr.system import QMR

SYSTEMS = {system.id: system for system in (QMR, OPENQUEST)}
