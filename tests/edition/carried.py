"""Makes a project again from the source that its built site carries."""

import html
import json
import re

from qmr_build.edition.source_files import project_files
from tests.helpers import Folder, tree

SOURCE = "packs/source.json"


def project_from(site, root, settings):
    """`settings` is the text of the mkdocs.yml that the site was built with, or None."""
    files, folder = project_files(json.loads((site / SOURCE).read_bytes())), Folder(root)
    (root / "content").mkdir(parents=True)
    for name, text in files.texts.items():
        folder.write(name, text.encode())
    for name, copy in files.copies.items():
        folder.write(name, (site / copy.site_path).read_bytes())
    if settings:
        (root / "pages").mkdir(exist_ok=True)
        folder.write("mkdocs.yml", settings)
    return folder


def differences(site, other):
    return differing(tree(site), tree(other))


def differing(ours, theirs):
    """The files that differ, each with the text round its first difference."""
    found = {}
    for name in ours.keys() | theirs.keys():
        a, b = ours.get(name, b""), theirs.get(name, b"")
        if a != b:
            at = next((n for n, (x, y) in enumerate(zip(a, b, strict=False)) if x != y), 0)
            found[name] = [it[max(0, at - 80) : at + 80] for it in (a, b)]
    return found


def words_only_in_source(site):
    """Those that a reader of the source learns, and a reader of the rest of the site does not."""
    files = {name: it for name, it in tree(site).items() if not name.startswith("assets/compiler/")}
    source = json.loads(files.pop(SOURCE))
    rest = " ".join([*files, *(it.decode(errors="replace") for it in files.values())])
    return (
        _words(html.unescape(" ".join(_values(source))))
        - _words(rest)
        - {"attachments", "markdown"}
    )


def _words(text):
    return set(
        re.findall(r"[^\W\d_]{3,}\d*x?", text.lower().replace("\\n", " ").replace("\\t", " "))
    )


def _values(data):
    if isinstance(data, dict):
        data = [*data, *data.values()]
    return [it for part in data for it in _values(part)] if isinstance(data, list) else [str(data)]
