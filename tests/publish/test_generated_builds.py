"""No order of builds, bundles and kills leaves a secret in a public folder."""

import io
import itertools
import os
import shutil
import tempfile
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from qmr_build.publish.output import folder as output
from qmr_build.publish.output import scratch
from qmr_build.publish.output.marker import MARKER
from qmr_build.publish.output.public import PublicFolders
from qmr_build.shipped import SHIPPED
from tests.helpers import Folder, tree
from tests.publish.outputs import HUSH, as_first_version, leftovers, traces
from tests.strategies import seeded

BANNER = (SHIPPED / "site/templates/banner.html").read_text("utf-8")
BUNDLE = f'{{"qmr":"secrets","pages":"{HUSH}"}}'
PUBLIC_SITE = {
    "404.html": "Lost",
    "pack/eel/index.html": "Eel",
    "assets/aaaaaaaaaaaa/text.json": "[]",
}
GM_SITE = {
    "404.html": BANNER,
    "pack/eel/index.html": BANNER + HUSH,
    f"pack/{HUSH}/index.html": BANNER + HUSH,
    "assets/bbbbbbbbbbbb/text.json": HUSH,
    "assets/pictures/0123456789abcdef.png": HUSH,
}


class Killed(BaseException):
    pass


@contextmanager
def killed_at(step):
    """From that change to the disk onwards none is made, so no clearing up happens either."""
    steps = itertools.count()

    def mortal(call):
        def counted(*arguments, **options):
            if next(steps) >= step:
                raise Killed
            return call(*arguments, **options)

        return counted

    def write_bytes(path, content):
        with mortal(io.open)(path, "wb") as file:
            mortal(file.write)(content)

    with pytest.MonkeyPatch.context() as patch, suppress(Killed):
        for name in "mkdir", "rmdir", "rename", "replace", "unlink", "chmod":
            patch.setattr(os, name, mortal(getattr(os, name)))
        patch.setattr(Path, "write_bytes", write_bytes)
        # Only one build runs here, and a lock that is half taken would outlive a mock kill.
        patch.setattr(scratch, "turn", nullcontext)
        yield


class Disk(Folder):
    """Each step checks what must hold after it."""

    def __init__(self, root):
        super().__init__(root)
        self.foreign = {}
        self.published = set()

    def public_folders(self):
        return PublicFolders.of([self.root / "pages"], [self.root / "build/site"])

    def build(self, out, files, keep_out_of=None):
        with output.staging_for(out, keep_out_of) as staging:
            for name, text in files.items():
                Folder(staging).write(name, text)
            output.install(staging, out, keep_out_of)

    def public(self, place):
        out = self.root / place
        pages = {name: it for name, it in tree(self.root / "pages").items() if MARKER not in name}
        self.build(out, pages | PUBLIC_SITE)
        # A kill and then the loss of the marker can leave an empty folder that nothing claims.
        assert [it for it in traces(out) if (out / it).is_file()] == []
        assert leftovers(out) == list(out.parent.glob(".*.qmr-*")) == []
        self.published.add(out)

    def gm(self, place):
        out = self.root / place
        with self.adding_no_secrets(but=out):
            self.build(out, GM_SITE, self.public_folders())

    def bundle(self, place):
        with self.adding_no_secrets(but=None):
            output.write_bundle(self.root / place / "mine.json", BUNDLE, self.public_folders())

    def add_foreign(self, place):
        self.by_hand(f"{place}/CNAME", "example.org")

    def copy_bundle(self, place):
        self.by_hand(f"{place}/copy.txt", BUNDLE)

    def copy_site(self, place):
        for name, text in GM_SITE.items():
            self.by_hand(f"{place}/copy/{name}", text)

    def lose_marker(self, place):
        (self.root / place / MARKER).unlink(missing_ok=True)
        # These sites have no offline copy to be known by.
        self.published.discard(self.root / place)

    def corrupt_marker(self, place):
        if (self.root / place / MARKER).exists():
            self.write(f"{place}/{MARKER}", '{"secrets": fal')

    def age_marker(self, place):
        with suppress(OSError, ValueError):
            as_first_version(self.root / place)

    def by_hand(self, name, text):
        self.foreign[self.write(name, text)] = text

    @contextmanager
    def adding_no_secrets(self, but):
        # A build that is killed as it moves files may leave no site at all.
        self.published = {it for it in self.published if (it / MARKER).exists()}
        folders = {self.root / "pages", self.root / "build/site", *self.published} - {but}
        before = {folder: set(traces(folder)) for folder in folders}
        try:
            yield
        finally:
            assert all(set(traces(folder)) <= before[folder] for folder in folders)

    def play(self, action, place, kill=None):
        """Whether it ran to its end."""
        ended = False
        with nullcontext() if kill is None else killed_at(kill), suppress(output.OutputError):
            getattr(self, action)(place)
            ended = True
        assert all(path.read_text("utf-8") == text for path, text in self.foreign.items())
        return ended


@contextmanager
def fresh_disk():
    root = Path(tempfile.mkdtemp()).resolve()
    try:
        yield Disk(root)
    finally:
        shutil.rmtree(root)


PLACES = st.sampled_from(["www", "www/gm", "www/pack", "build/site", "build/site/gm", "build"])
RUNS = st.one_of(
    st.tuples(st.sampled_from(["public", "gm", "bundle"]), PLACES, st.none() | st.integers(0, 70)),
    st.tuples(st.sampled_from(["gm", "bundle"]), st.just("pages/x")),
)
EDITS = st.one_of(
    st.tuples(
        st.sampled_from(["add_foreign", "lose_marker", "corrupt_marker", "age_marker"]), PLACES
    ),
    st.tuples(st.sampled_from(["copy_bundle", "copy_site"]), PLACES | st.just("pages")),
)


@seeded
@given(st.lists(RUNS | EDITS, min_size=2, max_size=10))
def test_any_order(steps):
    with fresh_disk() as disk:
        for step in [*steps, ("public", "www"), ("public", "build/site")]:
            disk.play(*step)


@pytest.mark.parametrize("marker", ["kept", "lose_marker", "corrupt_marker"])
@pytest.mark.parametrize("foreign", [False, True])
@pytest.mark.parametrize(("first", "killed"), [(None, "gm"), ("public", "gm"), ("gm", "public")])
def test_a_kill_at_each_step(first, killed, foreign, marker):
    for step in itertools.count():
        with fresh_disk() as disk:
            if foreign:
                disk.play("add_foreign", "www")
            if first:
                assert disk.play(first, "www")
            ended = disk.play(killed, "www", step)
            if marker == "kept":
                assert disk.play("public", "www")
                assert traces(disk.root) == []
            else:
                disk.play(marker, "www")
                disk.play("public", "www")
        if ended:
            break


def test_a_bundle_killed_at_each_step():
    for step in itertools.count():
        with fresh_disk() as disk:
            ended = disk.play("bundle", "private", step)
            assert tree(disk.root).get("private/mine.json") in (None, BUNDLE.encode())
            assert disk.play("bundle", "private")
            assert list(tree(disk.root)) == ["private/mine.json"]
        if ended:
            break
