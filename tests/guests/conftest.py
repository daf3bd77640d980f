import json
import shutil

import pytest

from benchmarks.hosting import Host
from qmr_build.core import Core
from qmr_build.edition.source import SOURCE, public_source
from qmr_build.render.pictures import pictures_of
from tests.helpers import PNG, Folder

MARSH = "kind: pack\nname: The Marsh\nformat: 1\nlicence: Use it freely.\n"
HAG = "kind: creature\nname: Bog Hag\nstrengths: [Expert Claws]\npicture: hag.png\n"


class Neighbours(Folder):
    """Another group's campaign, and the host that serves it at `url`."""

    def add(self, name, text):
        return self.write(f"content/marsh/{name}", text)

    def publish(self, change=lambda source: None):
        """Writes only the files of their site that travel, which is quicker than a build."""
        compiled, site = Core(str(self.root)).compiled, Folder(self.root / "site")
        assert compiled.ok, compiled.diagnostics
        shutil.rmtree(site.root, ignore_errors=True)
        source = json.loads(json.dumps(public_source(compiled.public)))
        change(source)
        site.write("404.html", "Not found")
        site.write(SOURCE, json.dumps(source).encode())
        for path, picture in pictures_of(compiled.public).items():
            if not picture.file.is_relative_to(self.root):
                continue
            site.write(path, picture.content)


@pytest.fixture
def theirs(tmp_path_factory):
    folder = Neighbours(tmp_path_factory.mktemp("theirs"))
    folder.add("pack.yml", MARSH)
    folder.add("hag.yml", HAG)
    folder.add("hag.png", PNG)
    folder.publish()
    folder.write("top/404.html", "Not found")
    with Host({"/": folder.root / "top", "/games/marsh/": folder.root / "site"}) as folder.host:
        folder.url = f"{folder.host.url}/games/marsh/"
        yield folder


@pytest.fixture
def ours(project, theirs):
    """Our campaign, once it has added their pack."""
    result = project.qmr("add", theirs.url)
    assert result.exit_code == 0, result.output
    return project
