"""Choosing the pack that an entry is written in."""

from pathlib import Path

from qmr_build.compiler import Compiled
from qmr_build.diagnostics import RequestError
from qmr_build.diagnostics.wording import listed
from qmr_build.model import Pack
from qmr_build.model.names import slug


def choose_pack(compiled: Compiled, wanted: str | None, here: Path, kind: str) -> Pack:
    """Gives the pack asked for, else the one that `here` is in, else the only public one."""
    packs = {pack.id: pack for pack in compiled.packs}
    if wanted and slug(wanted) in packs:
        return packs[slug(wanted)]
    systems = compiled.library.systems
    inside = [pack for pack in packs.values() if here.is_relative_to(pack.folder)]
    open_to_all = [pack for pack in packs.values() if not (pack.secret or pack.book or pack.guest)]
    with_kind = [p for p in open_to_all if kind in (it.name for it in systems[p.system].kinds)]
    for choices in () if wanted else (inside, open_to_all, with_kind):
        if len(choices) == 1:
            return choices[0]
    if not packs:
        raise RequestError("this project has no pack that can be read; run `qmr check`")
    raise RequestError(f"say which pack, with --pack: {listed(packs, 'or')}")
