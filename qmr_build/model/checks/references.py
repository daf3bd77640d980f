"""Every reference finds exactly one entry, and one that its readers may see."""

from collections.abc import Iterable, Iterator

from qmr_build.diagnostics import Finding, Span, error, warning
from qmr_build.diagnostics.wording import a, listed, scalar
from qmr_build.markup.links import link_span
from qmr_build.model.check import check
from qmr_build.model.entry import Entry
from qmr_build.model.library import Library, derived
from qmr_build.model.note import Note
from qmr_build.model.reference import Missing, Ref
from qmr_build.model.spelling import did_you_mean, near_miss


@derived
def doubtful(library: Library, entry: Entry) -> list[Ref]:
    """Its references but for those, nearly all, that plainly find one public entry."""
    return [
        ref
        for ref in library.references(entry)
        if len(found := library.candidates(ref)) != 1 or found[0].secret or "#" in ref.text
    ]


@check("unknown-reference", Entry)
def unknown_reference(entry: Entry, library: Library) -> Iterator[Finding]:
    """A field names an entry that does not exist.

    A reference is a name, an alias or an id. Letter case, accents, apostrophes and a leading
    "The" do not matter. It is looked for in the entry's own pack, then in the packs that this
    one requires, among the kinds that the field takes.

    ```diff
     kind: place
     name: Sump End
    -within: Kadnik
    +within: Kadink
    ```
    """
    yield from unknown(doubtful(library, entry), library)
    if (
        entry.annotates
        and not library.annotated(entry)
        and not library.is_unread(entry.annotates, entry.pack.id)
    ):
        yield error(
            entry.at("annotates"),
            f"no pack that this one requires has one {entry.kind.name} called {entry.annotates}",
            did_you_mean(entry.annotates, library.names(entry.pack.id, (entry.kind.name,))),
            "an annotation has the same `kind` as the entry that it annotates",
        )


@check("undefined-entry", Entry, rule="Character Creation, page 12")
def undefined_entry(entry: Entry, library: Library) -> Iterator[Finding]:
    """A sheet names a homeland, organisation or god that has no entry yet.

    Players may invent all three, so this is only a warning, and the hint is an entry to paste.
    Checks that depend on it, such as an organisation's requirements, wait until it exists. A
    name that is a letter or two from a known one is taken for a slip: `unknown-reference`.

    ```diff
     kind: character
     name: Marl Tussock
     race: Human
     strengths:
       - Good Homeland: Kadink
       - Good Organisation: The Lamplighters
       - Good Jolly
       - Master Strong
       - Expert Agile
     weaknesses: [Poor Vain]
    +---
    +kind: organisation
    +name: The Lamplighters
    ```
    """
    for ref in _unfound(doubtful(library, entry), library):
        if is_invented(ref, library):
            stub = library.systems[entry.pack.system].kind_words[ref.kinds[0]].stub
            yield warning(
                span_of(ref),
                f"there is no {ref.kinds[0]} called {ref.text} yet",
                "if you made it up, add a file with:\n"
                f"kind: {ref.kinds[0]}\nname: {scalar(ref.text)}\n{stub}".rstrip(),
                did_you_mean(ref.text, library.names(ref.pack, ref.kinds)),
                about=[ref],
            )


@check("ambiguous-reference", Entry, allowable=False)
def ambiguous_reference(entry: Entry, library: Library) -> Iterator[Finding]:
    """A reference could mean more than one entry.

    Put the kind's plural before it, as in `places/swarm`, or the pack too, as in
    `core/places/swarm`. A name always beats an alias, and the entry's own pack beats those
    that it requires.

    ```diff
     kind: place
     name: Sump End
    -description: A week's sail from [[Swarm]].
    +description: A week's sail from [[places/swarm|the Swarm]].
    ```
    """
    return ambiguous(doubtful(library, entry), library, in_note=isinstance(entry, Note))


@check("secret-leak", Entry, allowable=False)
def secret_leak(entry: Entry, library: Library) -> Iterator[Finding]:
    """A public entry refers to a secret one.

    Players would read the secret's name on the public page. Only `gm_notes` and other secret
    entries may refer to it.

    ```diff
     kind: place
     name: Sump End
    -description: The [[Eel King]] lives under the jetty.
    +gm_notes: The [[Eel King]] lives under the jetty.
     ---
     kind: creature
     name: Eel King
     secret: true
    ```
    """
    return leaks(
        () if entry.secret or isinstance(entry, Note) else doubtful(library, entry), library
    )


def unknown(refs: Iterable[Ref], library: Library) -> Iterator[Finding]:
    for ref in _unfound(refs, library):
        if not is_invented(ref, library):
            sort = listed(ref.kinds, "or") if ref.kinds else "entry"
            message = f"there is no {sort} called {ref.text}"
            yield error(span_of(ref), message, _remedy(ref, library), about=[ref])


def ambiguous(refs: Iterable[Ref], library: Library, *, in_note: bool = False) -> Iterator[Finding]:
    for ref in refs:
        found = library.candidates(ref)
        if len(found) < 2:
            continue
        # Entries at one address are `duplicate-entry`, and no path could tell them apart.
        addresses = sorted({entry.address for entry in found})
        if len(addresses) > 1:
            short = [address.partition("/")[2] for address in addresses]
            paths = short if len(set(short)) == len(short) else addresses
            form = "`[[{}|" + ref.text.replace("{", "{{").replace("}", "}}") + "]]`"
            choices = ((form if ref.in_prose else "`{}`").format(path) for path in paths[:6])
            yield (warning if in_note else error)(
                span_of(ref),
                f"{ref.text} could mean {len(addresses)} entries",
                f"write {listed(choices, 'or')}",
                about=[ref],
            )


def leaks(refs: Iterable[Ref], library: Library) -> Iterator[Finding]:
    for ref in refs:
        target = library.resolve(ref) or secret_out_of_sight(ref, library)
        if target and target.secret and not ref.private and "secret" not in target.origin.lost:
            yield error(
                span_of(ref),
                f"{ref.text} is secret, and this would show it to the players",
                "move this into `gm_notes`, or give this entry `secret: true` too",
                "" if ref.in_prose or ref.kinds else "a pin or a relation may be `secret` itself",
                about=[ref],
            )


def secret_out_of_sight(ref: Ref, library: Library) -> Entry | None:
    """The secret that a link names, if it finds nothing because that is in a secret pack."""
    if not ref.in_prose or library.candidates(ref) or library.is_guest(ref.pack):
        return None
    found = library.matches(ref.text, None, ())
    return found[0] if found and all(it.secret for it in found) else None


def _unfound(refs: Iterable[Ref], library: Library) -> Iterator[Ref]:
    for ref in refs:
        if (
            ref.missing in (Missing.WRONG, Missing.INVENTED)
            and not library.candidates(ref)
            and not library.is_unread(ref.text, ref.pack)
        ):
            yield ref


def is_invented(ref: Ref, library: Library) -> bool:
    return ref.missing is Missing.INVENTED and not near_miss(
        ref.text, library.names(ref.pack, ref.kinds)
    )


def in_another_pack(ref: Ref, library: Library) -> str:
    """A hint for a name that is only in a pack which the writer's does not require, or else ""."""
    elsewhere = library.matches(ref.text, None, ref.kinds) if ref.pack in library.packs else ()
    if not elsewhere:
        return ""
    pack = elsewhere[0].pack.id
    if elsewhere[0].pack.secret and not library.packs[ref.pack].secret:
        return f"move this note into the secret pack {pack}, in an entry that `annotates` this"
    return f"it is in the pack {pack}: add `{pack}` to `requires` in pack.yml"


def _remedy(ref: Ref, library: Library) -> str:
    if hint := in_another_pack(ref, library):
        return hint
    for kind in library.systems[library.packs[ref.pack].system].kinds:
        if ref.kinds == (kind.name,) and (advice := kind.advice(ref, library)):
            return advice
    if other := library.matches(ref.text, ref.pack, ()):
        wanted = a(listed(ref.kinds, "or"))
        return f"{other[0].name} is {a(other[0].kind.name)}, and this field takes {wanted}"
    return (
        did_you_mean(ref.text, library.names(ref.pack, ref.kinds))
        or f"add an entry with `name: {scalar(ref.text)}`, or remove the reference"
    )


def span_of(ref: Ref) -> Span:
    return link_span(ref.span, ref.text) if ref.in_prose else ref.span.narrowed(ref.text)
