"""Publishing from the workshop straight into the files, under `qmr serve`."""

import json
import threading
from contextlib import ExitStack, closing
from http.client import HTTPConnection

import pytest

from qmr_build.publish.serve.server import Server
from qmr_build.publish.serve.watch import Watcher
from qmr_build.publish.serve.writing import MOST_BYTES, Writer
from tests.helpers import tree

PAGE = "/workshop/publish/"
NEW = {"id": "a", "action": "write", "kind": "creature", "pack": "tuesday", "target": ""}
RAT = NEW | {"after": {"kind": "creature", "name": "Rat", "gm_notes": "A spy."}}
EEL = NEW | {"id": "b", "target": "tuesday/creatures/eel"}
REVEAL = NEW | {"action": "reveal", "target": "secrets/creatures/zzyzx"}


def ask(port, method, body=None, **headers):
    own = {"Host": f"127.0.0.1:{port}", "Origin": f"http://127.0.0.1:{port}"}
    sent = {name.replace("_", "-"): it for name, it in (own | headers).items() if it}
    with closing(HTTPConnection("127.0.0.1", port, timeout=30)) as connection:
        connection.request(method, PAGE, body, sent)
        reply = connection.getresponse()
        return reply.status, reply.read().decode()


@pytest.fixture
def serving(bare):
    """Starts a server, and gives a function that sends it edits as its own page would."""
    bare.add("eel.yml", "kind: creature\nname: Eel\nsummary: Wet.  # Very.\n")
    bare.write("content/secrets/pack.yml", "kind: pack\nname: S\nrequires: [tuesday]")
    secrets = "kind: creature\nname: Zzyzx\n---\nkind: creature\nannotates: Eel\ngm_notes: Zzyzx"
    bare.write("content/secrets/all.yml", secrets)

    def start(*, gm):
        writer = Writer(bare.root, gm=gm)
        server = stack.enter_context(Server("127.0.0.1", 0, writer))
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        stack.callback(server.shutdown)

        def send(*edits, body=None, **headers):
            body = json.dumps({"edits": edits, "pictures": {}}) if body is None else body
            return ask(server.server_port, "POST", body, **{"X_Qmr_Key": writer.key} | headers)

        return send

    with ExitStack() as stack:
        yield start


def summary(before, after):
    eel = {"kind": "creature", "name": "Eel"}
    return EEL | {"before": eel | {"summary": before}, "after": eel | {"summary": after}}


def test_it_writes_all_or_none_and_only_once(bare, serving):
    send, before = serving(gm=True), tree(bare.root)
    answer = json.loads(send(RAT, summary("Dry.", "Long."))[1])
    assert answer["edits"]["b"]["conflicts"][0]["theirs"] == "Wet."
    assert (answer["isWritten"], tree(bare.root)) == (False, before)
    for state in "applied", "present":
        answer = json.loads(send(RAT, summary("Wet.", "Long."), REVEAL | {"id": "c"})[1])
        assert [it["state"] for it in answer["edits"].values()] == [state] * 3
    files = tree(bare.root / "content")
    assert files["tuesday/eel.yml"] == b"kind: creature\nname: Eel\nsummary: Long.  # Very.\n"
    assert [name for name, it in files.items() if b"A spy" in it] == ["secrets/creatures/rat.yml"]
    assert bare.verdicts() == []


def test_only_its_own_page_may_write(bare, serving):
    send, before = serving(gm=True), tree(bare.root)
    strangers = [
        *({"X_Qmr_Key": it} for it in ("", "another run's", "é")),
        *({"Origin": it} for it in ("", "null", "http://127.0.0.1:1", "https://example.org")),
        {"Host": "example.local", "Origin": "http://example.local"},
    ]
    assert [send(body="", **it)[0] for it in strangers] == [403] * len(strangers)
    assert [send(body="", Content_Length=it)[0] for it in (str(MOST_BYTES + 1), "-1")] == [413] * 2
    assert [send(body=it)[0] for it in ("", "[]", '{"edits": 1, "pictures": {}}')] == [400] * 3
    for path in "../outside.yml", "mkdocs.yml", "content/tuesday/hook.py":
        assert send(NEW | {"action": "file", "after": {"path": path, "text": ""}})[0] == 400
    assert tree(bare.root) == before


def test_without_gm_secrets_are_written_but_never_told(bare, serving):
    send, before = serving(gm=False), tree(bare.root)
    notes = {"isAnnotation": True, "before": {"gm_notes": "?"}, "after": {"gm_notes": "!"}}
    guess = RAT | {"after": RAT["after"] | {"extends": "Zzyzy"}}
    replies = [send(it) for it in (EEL | notes, guess, REVEAL)]
    assert [status for status, _ in replies] == [200, 200, 400]
    assert "Zzyzx" not in str(replies)
    assert tree(bare.root) == before
    assert json.loads(send(RAT)[1]) == {"isWritten": True, "edits": {"a": {"state": "applied"}}}


@pytest.mark.parametrize("options", [[], ["--lan"]])
def test_under_lan_nothing_can_be_written(bare, monkeypatch, options):
    def on_loopback(host, port, writer):
        servers.append(Server("127.0.0.1", port, writer))
        return servers[0]

    servers = []
    monkeypatch.setattr("qmr_build.publish.serve.server.Server", on_loopback)
    monkeypatch.setattr(Watcher, "run", lambda watcher, ready: None)
    assert bare.qmr("serve", "--port", "0", *options).exit_code == 0
    assert (servers[0].writer is None) == bool(options)
