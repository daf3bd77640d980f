"""What the commands that write files share."""

import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import click

from qmr_build.authoring.changes import Changes
from qmr_build.cli.common import core_here, echo_notices
from qmr_build.core import Core
from qmr_build.publish.output.scratch import turn
from qmr_build.transaction import Transaction

pack_option = click.option(
    "--pack", metavar="ID", help="The pack to write in, if there are several."
)


# Windows has neither of the last two.
_STOPS = [
    getattr(signal, it) for it in ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT") if hasattr(signal, it)
]


@contextmanager
def all_or_nothing() -> Iterator[Transaction]:
    """Gives a transaction, once no other command is changing files.

    Any signal to stop undoes it, and a second one cannot cut the undoing short.
    """

    def interrupt(*_: object) -> None:
        for number in handlers:
            signal.signal(number, signal.SIG_IGN)
        raise KeyboardInterrupt

    heeded = (it for it in _STOPS if signal.getsignal(it) is not signal.SIG_IGN)
    handlers = {number: signal.getsignal(number) for number in heeded}
    try:
        for number in handlers:
            signal.signal(number, interrupt)
        with turn(), Transaction() as transaction:
            yield transaction
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)


def carry_out(plan: Callable[[Core], Changes]) -> None:
    """Writes what the compiler plans, and says what was done. Exits if there is more to mend."""
    with all_or_nothing() as transaction:
        changes = plan(core_here())
        transaction.write(changes)
        for line in changes.summary:
            click.echo(line)
    echo_notices(changes.remarks)
    sys.exit(not changes.ok)
