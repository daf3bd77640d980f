"""Planning `qmr add` and `qmr update`, and refusing whatever would leave a new error."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from qmr_build.authoring.changes import Changes
from qmr_build.authoring.destination import choose_pack
from qmr_build.compiler import Compiled, Compiler
from qmr_build.compiler.lookup import stopped
from qmr_build.diagnostics import RequestError, StoppedError, text
from qmr_build.diagnostics.wording import count, listed, printable
from qmr_build.guests.origins import is_web, offer_at
from qmr_build.guests.requiring import with_required
from qmr_build.guests.taking import Taking
from qmr_build.model.grouping import grouped
from qmr_build.model.names import slug
from qmr_build.review import report
from qmr_build.review.change import Review, differences
from qmr_build.review.comparison import Comparison


def plan_add(
    before: Compiled, address: str, into: str | None, scratch: Path, *, gm: bool
) -> Changes:
    project, ours = before.project, choose_pack(before, into, Path.cwd().resolve(), "table")
    if ours.guest:
        raise RequestError(f"the pack {ours.id} is another group's; name one of yours with --pack")
    if ours.faults:
        raise stopped(before, ours.faults, gm=gm)
    taking = Taking(project, scratch)
    address = address if is_web(address) else str(Path(address).resolve())
    offer = offer_at(address, project.root, _guests(taking), scratch / "offer")
    wanted = [offer.chosen] if offer.chosen else list(offer.packs)
    if not wanted or wanted[0] not in offer.packs:
        what = f"pack called {offer.chosen}" if offer.chosen else "pack of its own"
        raise RequestError(f"{offer.origin} has no public {what}")
    new = [it for it in wanted if not taking.has(offer, it)]
    if not new:
        raise RequestError(f"this project has {listed(wanted)} already; run `qmr update`")
    taking.take(offer, new)
    # A pack of another game is on the site, but our entries cannot refer to it.
    usable = [it for it in taking.added if offer.packs[it]["pack"]["system"] == ours.system]
    if required := [it for it in usable if it not in ours.requires]:
        taking.changes.replace(ours.span.source.path, with_required(ours, required))
    after, _ = _reviewed(before, taking, gm=gm)
    for pack in (after.library.packs[it] for it in taking.added):
        entries = count(sum(it.pack is pack for it in after.library.entries), "entry", "entries")
        said = f"Added {pack.name}, with {entries}, in {project.name_of(pack.folder)}"
        taking.changes.summary.append(printable(said))
    if required:
        taking.changes.summary.append(printable(f"{ours.name} now requires {listed(required)}"))
    return taking.changes


def plan_update(
    before: Compiled, pack: str | None, scratch: Path, *, force: bool, dry_run: bool, gm: bool
) -> Changes:
    taking = Taking(before.project, scratch, overwrites_edits=force)
    if not taking.records or (pack and slug(pack) not in taking.records):
        others = (
            f"the added packs are {listed(taking.records)}" if taking.records else "see `qmr add`"
        )
        raise RequestError(f"no pack {f'called {pack} ' if pack else ''}was added here; {others}")
    ids = [slug(pack)] if pack else list(taking.records)
    by_origin = grouped((taking.records[it].origin, it) for it in ids)
    for number, (origin, wanted) in enumerate(by_origin.items()):
        offer = offer_at(origin, before.project.root, _guests(taking), scratch / f"offer.{number}")
        if gone := [it for it in wanted if it not in offer.packs]:
            hint = "to keep your copy as it is, delete .added.json from its folder"
            raise RequestError(f"{origin} no longer offers {listed(gone)}; {hint}")
        taking.take(offer, wanted)
    changes = taking.changes
    if not changes.pending:
        return Changes(summary=[f"Up to date: {listed(ids)}"])
    if taking.edited and not force:
        names = listed(map(before.project.name_of, taking.edited))
        warning = (
            f"the update would overwrite your edits to {names}; "
            "move them to a pack of your own, or give them up with --force"
        )
        if not dry_run:
            raise RequestError(warning)
        changes.remarks.append(printable(warning))
    _, review = _reviewed(before, taking, gm=gm)
    changed = sorted(
        {path.relative_to(before.project.content).parts[0] for path in changes.pending}
    )
    verdict = f"{'Would update' if dry_run else 'Updated'} {listed(changed)}"
    changes.summary = [report.as_text(replace(review, old_faults=[])) + printable(verdict)]
    return replace(changes, created={}, replaced={}) if dry_run else changes


def _guests(taking: Taking) -> list[Path]:
    return [taking.folders[it] for it in taking.records]


def _reviewed(before: Compiled, taking: Taking, *, gm: bool) -> tuple[Compiled, Review]:
    """Checks the project as it would be, and stops if it would have an error that is new."""
    pending = taking.changes.pending
    pending |= {path: copy for path, copy in taking.pictures.items() if path in pending}  # type: ignore[misc]
    after = Compiler(replace(before.project, pending=pending)).compile()
    both = Comparison(before, after, gm)
    review = differences(both, "the last version")
    if errors := [it for it in review.new_faults if it.is_error]:
        broken = [it.name for it in review.made_illegal if not it.pack.guest]
        verdict = f"It would break {listed(broken)}." if broken else "It would bring these errors."
        causes = [f"The {it.kind.name} {old} would become {it.name}." for old, it in review.renamed]
        causes += [f"{address} would be removed." for address in review.removed]
        said = "\n".join(map(printable, [*causes, f"{verdict} Nothing was changed."]))
        raise StoppedError(text.report(errors) + said)
    taking.changes.remarks += map(printable, dict.fromkeys(_new_meanings(both)))
    return after, review


def _new_meanings(both: Comparison) -> Iterator[str]:
    """Tells of each name in our own entries that would lead somewhere else."""
    before, now = both.earlier_compiled.visible(gm=both.gm), both.library
    moved = {old.address: new.address for old, new in both.pairs.entries.items()}
    for entry in (it for it in before.everything if it.pack.is_ours):
        for ref in before.references(entry):
            old, new = before.resolve(ref), now.resolve(ref)
            if old and (not new or new.address != moved.get(old.address, old.address)):
                meaning = f"now means {new.address}, and not" if new else "no longer finds"
                yield f"{ref.span.source.name}: {ref.text} {meaning} {old.address}"
