"""Finding the library or the entry that someone asks for, unless errors make it unfit to show."""

from collections.abc import Sequence

from qmr_build.compiler.pipeline import Compiled
from qmr_build.compiler.redaction import report
from qmr_build.diagnostics import Diagnostic, RequestError, StoppedError, text
from qmr_build.diagnostics.wording import listed
from qmr_build.load.files.names import name_as_text
from qmr_build.model import Entry, Library
from qmr_build.model.spelling import did_you_mean


def sound_library(compiled: Compiled, *, gm: bool) -> Library:
    """Gives the library that this reader may see, if the project has no errors."""
    if not compiled.ok:
        raise stopped(compiled, compiled.diagnostics, gm=gm)
    return compiled.visible(gm=gm)


def sound_entry(
    compiled: Compiled, name: str, kinds: tuple[str, ...] = (), *, gm: bool
) -> tuple[Library, Entry]:
    """Finds one entry, if what it is made from has no errors. Other entries may have some."""
    library = compiled.visible(gm=gm)
    if not compiled.ok and not library.matches(name_as_text(name), None, kinds):
        raise stopped(compiled, compiled.diagnostics, gm=gm)
    entry = find(library, name, kinds)
    whole = (it for it in compiled.library.entries if it.at() == entry.at())
    if errors := [] if compiled.ok else compiled.errors_bearing_on(whole, gm=gm):
        raise stopped(compiled, errors, gm=gm)
    return library, entry


def find(library: Library, name: str, kinds: tuple[str, ...] = ()) -> Entry:
    """Finds the entry, or else the note, that a person means by `name`."""
    name = name_as_text(name)
    found = library.meant(name, kinds) or (() if kinds else library.follow(name, None).found)
    if len(found) == 1:
        return found[0]
    if found:
        raise RequestError(f"{name} could mean {listed((it.address for it in found), 'or')}")
    sort = listed(kinds, "or") if kinds else "entry"
    hint = did_you_mean(name, library.names(None, kinds))
    raise RequestError(f"there is no {sort} called {name}" + (f"; {hint}" if hint else ""))


def stopped(compiled: Compiled, faults: Sequence[Diagnostic], *, gm: bool) -> StoppedError:
    return StoppedError(f"{report(compiled, faults, gm=gm)}Stopped: {text.tally(faults)}")
