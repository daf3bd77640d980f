"""`qmr reveal`"""

import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

import click

from qmr_build.authoring.files import choose_pack
from qmr_build.authoring.new_files import AuthoringError
from qmr_build.authoring.reveal.checks import damage, obstacles
from qmr_build.authoring.reveal.plan import Plan
from qmr_build.cli.common import compiler, find
from qmr_build.cli.writing import all_or_nothing, as_it_would_be, pack_option
from qmr_build.compiler import Compiled
from qmr_build.compiler.redaction import report
from qmr_build.diagnostics.wording import printable
from qmr_build.load.files.names import name_as_text
from qmr_build.load.pictures.check import has_location
from qmr_build.model import Entry, Library, Note, Pack
from qmr_build.model.secrets import future_packs


@click.command("reveal")
@click.argument("names", metavar="NAME...", nargs=-1, required=True)
@pack_option
def command(names: tuple[str, ...], pack: str | None) -> None:
    """Make a secret entry or note public, as in: qmr reveal Eel King

    It moves to the public pack with its pictures and comments, and its gm_notes stay secret.
    To reveal several at once, put each name in quotes.
    """
    writer = compiler()
    if not writer.project.found:
        raise click.UsageError("there is no project here; start one with qmr init DIR")
    with all_or_nothing() as new:
        before = writer.compile()
        named = _named(before, names)
        entries = [it for it in named if it.secret]
        _stop_at_errors(before, entries)
        plan = Plan(writer.project, before.library, before.hidden.needs_publish_mark)
        leaving = (it for it in entries if it.pack.secret and not isinstance(it, Note))
        packs = {it: _public_pack(before, it, pack) for it in leaving}
        _refuse(obstacles(before.library, entries, packs))
        try:
            plan.add(entries, packs)
            plan.note_changes(new)
        except AuthoringError as problem:
            _refuse([str(problem)])
        _refuse(damage(plan, before, as_it_would_be(writer.project, new)))
        new.write()
        new.keep()
    for entry in named:
        if entry.secret:
            said = f"{entry.name} is now public, in {writer.project.name_of(plan.moved[entry])}"
        else:
            said = f"{entry.name} is public already"
        click.echo(printable(said))
    for remark in (*plan.remarks, *_locations(plan), *_still_hidden(before.library, entries)):
        click.echo(printable(remark), err=True)


def _named(compiled: Compiled, words: tuple[str, ...]) -> list[Entry]:
    """The words are one name if they can be, and else a name each. A secret is meant first."""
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
    """Other errors need not wait: revealing may be their cure."""
    files = {it.at().source.path for it in entries}
    unread = compiled.library.unread.values()
    errors = [
        it
        for it in compiled.diagnostics
        if it.is_error and (it in unread or it.span.source.path in files)
        if it.code.name != "secret-leak"
    ]
    if errors:
        click.echo(f"{report(compiled, errors, gm=False)}Nothing was changed.", err=True)
        sys.exit(1)


def _public_pack(compiled: Compiled, entry: Entry, wanted: str | None) -> Pack:
    likely = future_packs(compiled.library, entry.pack)
    if len(likely) == 1 and not wanted:
        return likely[0]
    pack = choose_pack(compiled, wanted, Path(), entry.kind.name)
    if pack.secret:
        raise AuthoringError(f"the pack {pack.id} is secret; name a public one with --pack")
    return pack


def _refuse(reasons: Iterable[str]) -> None:
    if lines := list(dict.fromkeys(map(printable, reasons))):
        click.echo("\n".join([*lines, "Nothing was changed."]), err=True)
        sys.exit(1)


def _locations(plan: Plan) -> Iterator[str]:
    for path in filter(has_location, plan.copies):
        yield (
            f"{plan.project.name_of(path)} records where it was taken. The site leaves that out,"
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
