"""A stranger's pack is data, and whatever goes wrong with it leaves the project as it was."""

import gzip
import socketserver
import threading
from contextlib import contextmanager

import pytest
from PIL import Image

from qmr_build.edition.source import SOURCE
from qmr_build.guests import limits
from qmr_build.render.pictures import published
from tests.guests.refusals import refused
from tests.helpers import PACK, ROOT, tree
from tests.publish.campaign import body, runnable


def renamed(pack_id):
    return lambda source: source["packs"].update({pack_id: source["packs"].pop("marsh")})


def pack_has(**fields):
    return lambda source: source["packs"]["marsh"]["pack"].update(fields)


def entry_has(**fields):
    return lambda source: source["packs"]["marsh"]["entries"][0].update(fields)


@pytest.mark.parametrize(
    ("change", "says"),
    [
        (
            lambda it: it.update(format=2, packs=None),
            "is in format 2, and this version of qmr reads format 1",
        ),
        (lambda it: it.update(qmr="secrets"), "is damaged, or is no qmr site's source"),
        (lambda it: it.update(packs={}), "has no public pack of its own"),
        (lambda it: it["packs"]["marsh"].update(entries=[1]), "is damaged"),
        (lambda it: it["packs"]["marsh"].update(pictures=["../../hooks"]), "is damaged"),
        (entry_has(name="\ud800"), "is damaged"),
        *((renamed(it), "cannot name a folder") for it in ("../pages", "/tmp", ".git", "", "con")),
        (renamed("core"), "has the id of one that comes with qmr"),
        (renamed("secrets"), "has an id that is kept for secrets"),
        (pack_has(requires=["core", "moor"]), "the pack marsh requires moor, which"),
        (pack_has(requires=["tuesday"]), "the pack marsh requires tuesday, which"),
        (pack_has(system="chess"), "is for the game chess, which needs a newer qmr"),
        (entry_has(kind="../../omen"), "needs a newer qmr"),
    ],
)
def test_a_source_that_cannot_be_taken(project, theirs, change, says):
    theirs.publish(change)
    assert says in refused(project, "add", theirs.url)


@pytest.mark.parametrize(
    "text", [b"<!doctype html>", b"", b"[" * 100_000, b'{"qmr": "sour'], ids=len
)
def test_something_else_at_the_address(project, theirs, text):
    theirs.write(f"site/{SOURCE}", text)
    assert "is damaged, or is no qmr site's source" in refused(project, "add", theirs.url)


def test_an_address_with_no_site(project, theirs):
    assert "there are no packs at" in refused(project, "add", f"{theirs.host.url}/other/")
    assert "there is no file or folder called" in refused(project, "add", "marsh.example")
    for address in theirs.url.replace("//", "//ada:word@"), (theirs.root / "site").as_uri():
        assert "starts with https://, and has no name or password" in refused(
            project, "add", address
        )


def test_a_picture_that_is_missing_or_damaged(project, theirs):
    [picture] = (theirs.root / "site/assets/pictures").iterdir()
    picture.write_bytes(picture.read_bytes()[:-9])
    assert "this picture is damaged" in refused(project, "add", theirs.url)
    picture.unlink()
    assert "lacks its picture" in refused(project, "add", theirs.url)


@contextmanager
def answering(answer):
    class Handler(socketserver.StreamRequestHandler):
        def handle(self):
            while self.rfile.readline().strip():
                pass
            self.wfile.write(answer) if answer else self.rfile.read()

    with socketserver.TCPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield f"http://127.0.0.1:{server.server_address[1]}/"
        server.shutdown()


@pytest.mark.parametrize(
    ("answer", "says"),
    [
        (b"HTTP/1.1 200 OK\r\nContent-Length: 900\r\n\r\n{", "it was cut short"),
        (b"HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n90\r\n{", "it was cut short"),
        (b"HTTP/1.1 503 \x1b[35mBusy\r\n\r\n", "the server answered 503 \ufffd[35mBusy"),
        (b"HTTP/1.1 302 Found\r\nLocation: file:///nowhere\r\n\r\n", "the server answered 302"),
        (b"HTTP/1.1 302 Found\r\nLocation: /again\r\n\r\n", "the server answered 302"),
        (
            b"HTTP/1.1 200 OK\r\nContent-Encoding: gzip\r\n\r\n"
            + gzip.compress(b"{}", mtime=0)[:-9],
            "cut short",
        ),
        (b"Eels\r\n", "the answer made no sense"),
        (b"", "timed out"),
    ],
)
def test_a_download_that_fails(project, monkeypatch, answer, says):
    monkeypatch.setattr(limits, "SECONDS_FOR_AN_ANSWER", 30 if answer else 0.1)
    with answering(answer) as url:
        said = refused(project, "add", url)
    assert "could not be downloaded" in said and says in said


@pytest.mark.parametrize("limit", [it for it in vars(limits) if it.startswith("MAX_")])
def test_each_limit(project, theirs, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 0)
    assert "offers more than 0" in refused(project, "add", theirs.url)


def test_the_manual_states_the_limits():
    manual = " ".join((ROOT / "docs/publish.md").read_text("utf-8").split())
    assert (
        f"{limits.MAX_PACKS} packs, {limits.MAX_ENTRIES:,} entries, "
        f"{limits.MAX_SOURCE_BYTES // 10**6} MB of text, and {limits.MAX_PICTURES:,} pictures of "
        f"{limits.MAX_PICTURES_BYTES // 10**6} MB in all. A server must answer within "
        f"{limits.SECONDS_FOR_AN_ANSWER} seconds, "
        f"and send each file within {limits.SECONDS_FOR_A_FILE}."
    ) in manual


def test_it_writes_only_its_own_folder_and_runs_nothing(project, theirs):
    def hostile(source):
        source.update(notes={"../hooks.py": "evil()", "index.md": "<script>evil()</script>"})
        text = "<script>evil()</script> [a](javascript:evil) !!python/name:os.system"
        entry_has(name="../../Hag <script>", description=text, markdown=True)(source)
        pack_has(description=text, guest=False)(source)

    theirs.publish(hostile)
    project.add("pack.yml", f"{PACK}requires: [core]")
    assert project.qmr("add", theirs.url).exit_code == 0
    assert {"/".join(it.split("/")[:2]) for it in tree(project.root)} == {
        "content/marsh",
        "content/tuesday",
    }
    site = project.build()
    our_own = {"data-icon", "data-chapter", "data-group"}
    assert set(runnable(body(site, "packs/marsh"))) == our_own
    assert "<script>evil" not in body(site, "marsh/creatures/hag-script")
    assert "another group" in body(site, "packs/marsh")


def test_a_picture_that_claims_an_id_is_still_cleaned_and_replaces_none(project):
    original = published(next((ROOT / "content/core").rglob("*.png")))
    for number, (name, extra) in enumerate([(original.id, {}), ("0" * 16, {"xmp": b"Zzyzx"})]):
        file = project.add(f"published-{name}.webp", b"")
        Image.new("RGB", (3, 3), "red").save(file, **extra)
        project.add(f"{number}.yml", f"kind: place\nname: Fen {number}\npicture: {file.name}")
    pictures = tree(project.build() / "assets/pictures")
    assert pictures[f"{original.id}.webp"] == original.content
    assert not any(b"Zzyzx" in it for it in pictures.values())
