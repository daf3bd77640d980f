"""All the files of the folder."""

from qmr_build.model import Library, Note
from qmr_build.render.listing import by_name, sections
from qmr_build.render.selection import Selection
from qmr_build.render.vault.body import body
from qmr_build.render.vault.layout import Layout
from qmr_build.render.vault.passages import Passages
from qmr_build.render.vault.properties import Properties, front_matter, properties_of


def vault_files(library: Library, chosen: Selection, *, gm: bool) -> dict[str, bytes]:
    """Gives the content of each file, by its path in the folder.

    Every note for the GM has `publish: false`, which keeps it out of any site. Marking only its
    secret parts would not do, since a secret can change a public entry's figures and lists.
    """
    layout, notes = Layout(library, chosen), {}
    unpublished: Properties = {"publish": False} if gm else {}
    for entry, path in layout.notes.items():
        passages = Passages(library, layout, path, gm)
        templates = [f"{entry.kind.path}.md", "entry.md"]
        text = body(templates, passages, entry=entry, view=library.view(entry))
        notes[path] = (
            front_matter(properties_of(library, entry, passages.stem) | unpublished) + text
        )
    lists = {
        section.title: sorted(section.entries, key=lambda it: library.view(it).order())
        for section in sections(library)
    } | {"Notes": by_name(it for it in layout.notes if isinstance(it, Note))}
    notes[layout.contents] = front_matter(unpublished) + body(
        ["contents.md"],
        Passages(library, layout, layout.contents, gm),
        chosen=chosen,
        lists={title: [it for it in some if it in layout.notes] for title, some in lists.items()},
    )
    return {path: f"{text}\n".encode() for path, text in notes.items()} | layout.attachments
