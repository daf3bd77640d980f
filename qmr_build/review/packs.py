"""What has changed in each pack.yml."""

from collections.abc import Iterator
from dataclasses import fields, replace

from qmr_build.model import Entry, Library, Pack, Prose, Ref, Ruling
from qmr_build.model.changes import Change
from qmr_build.model.entry import Picture
from qmr_build.model.names import key
from qmr_build.review.comparison import Comparison
from qmr_build.shipped import is_shipped_id

_NOT_WRITTEN = {"id", "span", "shipped", "loose", "references", "attachments", "faults"}
_TOLD_APART = {"house_rules", "rulings", "requires"}
_CREDITS = {"name", "description", "picture", "authors", "credit", "licence"}
"""The fields that decide nothing. A change to any other needs the GM."""


def pack_changes(both: Comparison) -> Iterator[Change]:
    """Yields a whole sentence for each change, the weightiest first."""
    own, had = ({pack.id for pack in it.packs} for it in (both.compiled, both.earlier_compiled))
    for pack_id in sorted(own ^ had):
        if is_shipped_id(pack_id):
            does = "replaces" if pack_id in own else "no longer replaces"
            yield Change(f"content/{pack_id} {does} the pack {pack_id} that comes with qmr", True)
    for pack in both.own_packs:
        old = both.earlier_pack(pack)
        yield from _edited(both, pack, old) if old else _added(both, pack)
        yield from _ruling_changes(both, pack, old)
    for old in both.earlier_own_packs:
        if old.id not in both.pairs.packs:
            yield Change(f"The pack {old.name} is gone", True)


def house_rules(pack: Pack) -> str:
    return "; ".join(pack.house_rules.in_words()) or "none"


def _added(both: Comparison, pack: Pack) -> Iterator[Change]:
    """A new pack needs the GM if its house rules are not those of the packs that were there."""
    others = {house_rules(it) for it in both.earlier_own_packs if it.system == pack.system}
    is_unlike = (others or {"none"}) != {house_rules(pack)}
    yield Change(f"New pack {pack.name}, with house rules: {house_rules(pack)}", is_unlike)
    blank = type(pack)(id=pack.id, span=pack.span, name=pack.name, system=pack.system, requires=())
    yield from _field_changes(both, pack, blank)


def _edited(both: Comparison, pack: Pack, old: Pack) -> Iterator[Change]:
    if pack.house_rules != old.house_rules:
        rules, before = house_rules(pack), house_rules(old)
        yield Change(f"The house rules of {pack.name} are now {rules} (before: {before})", True)
    if {both.pairs.packs.get(it, it) for it in old.requires} != set(pack.requires):
        hidden = {it.id for it in both.compiled.packs if it not in both.own_packs}
        names = ", ".join("a secret pack" if it in hidden else it for it in pack.requires)
        yield Change(f"{pack.name} now requires {names or 'no other pack'}", True)
    yield from _field_changes(both, pack, old)


def _field_changes(both: Comparison, pack: Pack, old: Pack) -> Iterator[Change]:
    for name in (it.name for it in fields(pack) if it.name not in _NOT_WRITTEN | _TOLD_APART):
        was, now = _in_words(getattr(old, name, None)), _in_words(getattr(pack, name))
        if was != now:
            how = "changed" if both.leaks(pack) or both.leaks(old) else f"{was} → {now}"
            yield Change(f"The pack {pack.name}: {name} {how}", name not in _CREDITS)


def _in_words(value: object) -> str:
    if isinstance(value, Prose):
        return f"“{' '.join(value.text.split())}”"
    if isinstance(value, Picture):
        return ", ".join(filter(None, (value.file, value.alt, value.credit)))
    if isinstance(value, tuple):
        return ", ".join(map(str, value)) or "none"
    return str(value).lower() if value is None or isinstance(value, bool) else str(value)


def _ruling_changes(both: Comparison, pack: Pack, old: Pack | None) -> Iterator[Change]:
    now, before = both.compiled.library, both.earlier_compiled.library
    earlier = {it: _holder(before, old, it) for it in old.rulings} if old else {}
    grants = {it: _grant(both.earlier, old, it) for it in old.rulings} if old else {}
    for ruling in pack.rulings:
        holder = _holder(now, pack, ruling)
        if holder and holder.secret and not both.gm:
            continue
        alike = [it for it in earlier if grants[it] == _grant(both.library, pack, ruling)]
        was = both.pairs.earlier.get(holder) if holder else None
        kept = next((it for it in alike if was and earlier[it] is was), None)
        same = kept or next((it for it in alike if key(it.entry) == key(ruling.entry)), None)
        if not same:
            yield Change(f"New ruling for {ruling.entry}: {ruling.effect}. {ruling.reason}", True)
            continue
        del earlier[same]
        subject = f"The ruling for {ruling.entry}"
        if holder and not kept:
            yield Change(f"{subject} has a new holder, {holder.name}: {ruling.effect}", True)
        if ruling.reason != same.reason:
            yield Change(f"{subject} has a new reason: {ruling.reason}")
    for ruling, holder in earlier.items():
        successor = both.pairs.entries.get(holder) if holder else None
        if both.gm or not any(it and it.secret for it in (holder, successor)):
            yield Change(f"The ruling for {ruling.entry} is gone: {ruling.effect}", True)


def _grant(library: Library, pack: Pack, ruling: Ruling) -> str:
    """Gives a ruling's effect, with its `quality` called by the name of that entry."""
    if ruling.quality:
        kinds = tuple(it.name for it in library.systems[pack.system].kinds if it.judges_sheets)
        name = library.name_of(Ref(ruling.quality, pack.id, kinds, ruling.span))
        ruling = replace(ruling, quality=name)
    return key(ruling.effect)


def _holder(library: Library, pack: Pack, ruling: Ruling) -> Entry | None:
    return next(iter(library.ruled(pack, ruling)), None)
