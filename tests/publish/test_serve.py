import json
import re
import subprocess
import time
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

import pytest

from qmr_build.cli.serve import _invite_phones
from tests.helpers import QMR


@pytest.fixture
def served(project):
    project.add("eel.yml", "kind: creature\nname: Eel\nsummary: Slippery.")
    command = [*QMR, "serve", "--port", "0"]
    with subprocess.Popen(command, cwd=project.root, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield re.search(r"http://\S+/", server.stdout.readline())[0]
        finally:
            server.terminate()


def get(url, **headers):
    try:
        with build_opener(ProxyHandler({})).open(
            Request(url, headers=headers), timeout=30
        ) as reply:
            return reply.status, reply.read().decode()
    except HTTPError as reply:
        return reply.code, reply.read().decode()


def eventually(url, words):
    for _ in range(300):
        status, page = get(url)
        if words in page:
            return status
        time.sleep(0.1)
    pytest.fail(f"{url} never said {words}")


def test_it_follows_edits_shows_errors_and_recovers(served, project):
    eel = f"{served}tuesday/creatures/eel/"
    assert eventually(eel, "Slippery.") == 200
    project.add("eel.yml", "kind: creature\nname: Eel\nextends: <b>Gobiln")
    assert eventually(eel, "no creature or person called &lt;b&gt;Gobiln") == 500
    project.add("eel.yml", "kind: creature\nname: Eel\nsummary: Mended.")
    assert eventually(eel, "Mended.") == 200
    project.write("mkdocs.yml", "site_name: Renamed")
    assert eventually(eel, "Eel - Renamed") == 200
    assert not (project.root / "build").exists()


def test_it_serves_the_site_and_nothing_else(served):
    assert served.startswith("http://127.0.0.1:")
    assert "Goblin" in get(f"{served}assets/live/names.json")[1]
    assert get(f"{served}creatures")[0] == 200
    assert get(f"{served}assets/live/../../content/tuesday/eel.yml")[0] == 404
    assert get(served, Host="rebound.example.org")[0] == 403


def test_it_serves_the_compiler(served):
    index = json.loads(get(f"{served}assets/compiler/index.json")[1])
    assert len(index) > 5
    for name, size in index.items():
        with build_opener(ProxyHandler({})).open(f"{served}assets/compiler/{name}") as reply:
            assert len(reply.read()) == size


def test_phones_are_invited_with_a_code_and_a_caution(capsys):
    _invite_phones(8000, gm=True)
    said = capsys.readouterr().out
    assert re.match(r"On this network: http://(?!127\.)\S+:8000/\n█", said)
    assert "Offline use needs HTTPS" in said
    assert "Anyone on this network can read the secrets" in said


def test_its_error_page_has_nothing_of_a_secret(served, project):
    project.write("content/secrets/pack.yml", "kind: pack\nname: Secrets\nsecret: true")
    project.write("content/secrets/zzyzx.yml", "kind: place\nname: Hole\nsummary: Zzyzx: yes")
    assert eventually(served, "Some are in secrets") == 500
    assert "zzyzx" not in get(served)[1].lower()
