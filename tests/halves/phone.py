"""Does what a GM's phone does with the two halves, and compares the result with the GM's build."""

import json
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from qmr_build.core import Core
from qmr_build.edition.frame import Frame
from qmr_build.edition.source import public_source
from qmr_build.render.pictures import pictures_of
from tests.edition.carried import differing
from tests.helpers import Folder

FRAME = Frame("Fen", None, None, "<nav>@@MENU@@</nav><main>@@BODY@@</main>")


def edition(folder, *, gm=True):
    files = {}
    Core(str(folder.root)).render(FRAME, files.__setitem__, gm=gm, offline=False)
    return files


def published(folder):
    """The source and the other files that a site has, if it is built with no content/secrets/."""
    with TemporaryDirectory() as clone:
        ignored = {folder.root / "content/secrets", folder.root / "build"}
        shutil.copytree(
            folder.root,
            clone,
            dirs_exist_ok=True,
            ignore=lambda top, names: [it for it in names if Path(top, it) in ignored],
        )
        compiled = Core(clone).compiled
        assert compiled.ok, [it.message for it in compiled.diagnostics]
        source = json.loads(json.dumps(public_source(compiled.public)))
        files = {path: it.content for path, it in pictures_of(compiled.public).items()}
        return source, files | {
            it: Path(clone, "pages", it).read_bytes() for it in source["attachments"]
        }


def searched_in(bundle):
    """The text and the keywords that a bundle's search has for each path."""
    shards = (it for name, it in bundle["edition"]["data"].items() if name.endswith("-text.json"))
    return {path: it for shard in shards for path, it in shard.items()}


def secret_in(files):
    """The names and the paths that an edition, as `assert_right` gives it, holds to be secret."""
    return {it for some in json.loads(files["secrets.json"]).values() for it in some}


def reveal(folder, *names):
    for path, content in Core(str(folder.root)).plan_reveal(names).pending.items():
        if content is None:
            path.unlink()
        else:
            folder.write(path, content)


class Phone:
    """It is given the secrets of a project once, as they are when it is made."""

    def __init__(self, folder):
        made = Core(str(folder.root)).secret_source()
        self.folder, self.data, self.files = folder, json.loads(json.dumps(made.data)), made.files

    def joined(self):
        return Core.join(published(self.folder)[0], self.data)

    def write_project(self, root):
        source, site = published(self.folder)
        joined, project = Core.join(source, self.data), Folder(root)
        assert joined.misfits == []
        for path, text in joined.texts.items():
            project.write(path, text.encode())
        for path, name in joined.from_site.items():
            project.write(path, site[name])
        for path, name in joined.from_secrets.items():
            project.write(path, self.files[name])
        return project

    def edition(self):
        with TemporaryDirectory() as root:
            return edition(self.write_project(Path(root)))

    def assert_right(self):
        """Holds the phone's edition to the GM's own, file by file, and gives its files as text."""
        ours = _by_plain_names(self.edition())
        assert differing(_by_plain_names(edition(self.folder)), ours) == {}
        return {name: it.decode(errors="replace") for name, it in ours.items()}


def _by_plain_names(files):
    """A data file's folder is named for its content, which would hide where two of them differ."""
    folders = json.loads(files["assets/index.json"])["data"]
    plain = {f"assets/{folder}/{name}": name for name, folder in folders.items()}
    return {plain.get(name, name): it for name, it in files.items()}
