"""Planning `qmr reveal`: find the entries, move their text, and check the result."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from qmr_build.authoring.changes import Changes
from qmr_build.authoring.destination import choose_pack
from qmr_build.authoring.reveal.checks import damage, obstacles
from qmr_build.authoring.reveal.moves import Moves
from qmr_build.compiler import Compiled, Compiler
from qmr_build.compiler.lookup import find
from qmr_build.compiler.redaction import report
from qmr_build.diagnostics import RequestError, StoppedError
from qmr_build.diagnostics.wording import printable
from qmr_build.load.files.names import name_as_text
from qmr_build.load.files.project import Pending
from qmr_build.load.pictures.check import has_location
from qmr_build.model import Entry, Library, Note, Pack
from qmr_build.model.secrets import future_packs


def plan_reveal(before: Compiled, names: Sequence[str], pack: str | None) -> Changes:
    def compile_with(pending: Pending) -> Compiled:
        return Compiler(replace(before.project, pending=pending)).compile()

    return plan_moves(before, dict.fromkeys(_named(before, names), pack), compile_with)


def plan_moves(
    before: Compiled,
    named: Mapping[Entry, str | None],
    compile_with: Callable[[Pending], Compiled],
) -> Changes:
    """Plans to reveal each entry in the pack that is named for it, or else in the evident one."""
    project = before.project
    entries = [it for it in named if it.secret]
    _stop_at_errors(before, entries)
    moves = Moves(project, before.library, before.hidden.needs_publish_mark)
    leaving = (it for it in entries if it.pack.secret and not isinstance(it, Note))
    packs = {it: _public_pack(before, it, named[it]) for it in leaving}
    _refuse(obstacles(before.library, entries, packs))
    changes = Changes()
    try:
        moves.add(entries, packs)
        moves.note_changes(changes)
    except RequestError as problem:
        _refuse([str(problem)])
    after = compile_with(changes.pending | moves.copies)
    _refuse(damage(moves, before, after))
    for entry in named:
        where = entry.secret and project.name_of(moves.moved[entry])
        state = f"now public, in {where}" if where else "public already"
        changes.summary.append(printable(f"{entry.name} is {state}"))
    remarks = (*moves.remarks, *_locations(moves), *_still_hidden(before.library, entries))
    changes.remarks = list(map(printable, remarks))
    return changes


def _named(compiled: Compiled, words: Sequence[str]) -> list[Entry]:
    """Finds the entries named, secrets first. The words are one name if they can be."""
    library = compiled.library
    hidden = (it for it in library.everything if it.secret)
    secrets = Library(library.systems, library.packs.values(), hidden)

    def among(name: str) -> Library | None:
        found = (it for it in (secrets, library) if it.follow(name_as_text(name), None).found)
        return next(found, None)

    whole = " ".join(words)
    is_one = among(whole) or not any(among(it) or " " in it for it in words)
    names = [whole] if is_one else words
    if not all(map(among, names)):
        _stop_at_errors(compiled, [])
    return list(dict.fromkeys(find(among(name) or library, name) for name in names))


def _stop_at_errors(compiled: Compiled, entries: list[Entry]) -> None:
    """Stops at errors in these entries' files. Others may be ones that revealing cures."""
    files = {it.at().source.path for it in entries}
    unread = compiled.library.unread.values()
    errors = [
        it
        for it in compiled.diagnostics
        if it.is_error and (it in unread or it.span.source.path in files)
        if it.code.name != "secret-leak"
    ]
    if errors:
        raise StoppedError(f"{report(compiled, errors, gm=False)}Nothing was changed.")


def _public_pack(compiled: Compiled, entry: Entry, wanted: str | None) -> Pack:
    likely = future_packs(compiled.library, entry.pack)
    if len(likely) == 1 and not wanted:
        return likely[0]
    pack = choose_pack(compiled, wanted, Path(), entry.kind.name)
    if pack.secret:
        raise RequestError(f"the pack {pack.id} is secret; name a public one with --pack")
    return pack


def _refuse(reasons: Iterable[str]) -> None:
    if lines := list(dict.fromkeys(map(printable, reasons))):
        raise StoppedError("\n".join([*lines, "Nothing was changed."]))


def _locations(moves: Moves) -> Iterator[str]:
    for path in (it for it, original in moves.copies.items() if has_location(original)):
        yield (
            f"{moves.project.name_of(path)} records where it was taken. The site leaves that out,"
            " but the repository will have it: save a copy without the location before you commit."
        )


def _still_hidden(library: Library, revealed: list[Entry]) -> Iterator[str]:
    """Names each secret pin or relation that leads from something public to what is now public."""
    for writer in library.everything:
        owner = library.annotated(writer) if writer.annotates else writer
        if not owner or (owner.secret and owner not in revealed) or writer in revealed:
            continue
        for ref in writer.origin.references:
            target = library.resolve(ref)
            if (
                target
                and target in revealed
                and not ref.in_prose
                and (ref.private or writer.secret)
            ):
                yield (
                    f"{ref.span.source.name}: what leads from {owner.name} to"
                    f" {target.name} is still secret. To show it, write it in {owner.name}'s own"
                    " entry, without `secret: true`."
                )
