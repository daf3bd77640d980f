"""Makes a project again from the source that its built site carries."""

import html
import json
import re

from qmr_build.guests.offer import text_files
from qmr_build.load.pictures.carried import file_name, site_path
from tests.helpers import Folder, tree

SOURCE = "packs/source.json"


def project_from(site, root, settings):
    """`settings` is the text of the mkdocs.yml that the site was built with, or None."""
    source, folder = json.loads((site / SOURCE).read_bytes()), Folder(root)
    (root / "content").mkdir(parents=True)
    pictures = {"pages": source["pictures"]}
    for pack_id, pack in source["packs"].items():
        pictures[f"content/{pack_id}"] = pack["pictures"]
        for number, (name, text) in enumerate(text_files(pack).items()):
            # Files are read in the order of their names, and that order settles some ties.
            name = f"{number:05}-{name.rpartition('/')[2]}" if number else name
            folder.write(f"content/{pack_id}/{name}", text.encode())
    for top, ids in pictures.items():
        for it in ids:
            folder.write(f"{top}/{file_name(it)}", (site / site_path(it)).read_bytes())
    for name, text in source["notes"].items():
        folder.write(f"pages/{name}", text.encode())
    for name in source["attachments"]:
        folder.write(f"pages/{name}", (site / name).read_bytes())
    if settings:
        (root / "pages").mkdir(exist_ok=True)
        folder.write("mkdocs.yml", settings)
    return folder


def differences(site, other):
    """The files that differ, each with the text round its first difference."""
    ours, theirs = tree(site), tree(other)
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
