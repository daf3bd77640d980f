"""Who fetches the compiler, and what is kept of it."""

import json
import shutil

import pytest

from benchmarks.hosting import UPDATE
from tests.browser.compiler.worker import FOLDER, Worker, WorkerError
from tests.browser.steps import search, until_ready
from tests.helpers import PACK
from tests.publish.campaign import campaign, configure

KEPT = """async () => {
  const cache = await caches.open("qmr-compiler /game/");
  return (await cache.keys()).map((it) => it.url.split("/").at(-1));
}"""
KEPT_WITH = """async (text) => {
  const cache = await caches.open("qmr-compiler /game/");
  const found = [];
  for (const it of await cache.keys())
    if ((await (await cache.match(it)).text()).includes(text)) found.push(it.url.split("/").at(-1));
  return found;
}"""
WATCH_KEEPING = """() => {
  const { put } = Cache.prototype;
  window.keeping = [];
  Cache.prototype.put = function (address, reply) {
    keeping.push(address);
    return put.call(this, address, reply);
  };
}"""


def fetched(host):
    return [it.rpartition("/")[2] for it in host.asked if FOLDER in it and "index" not in it]


def index_of(site):
    return json.loads((site / FOLDER / "index.json").read_bytes())


def test_a_reader_fetches_none_of_it(page, host, tmp_path):
    page.goto("")
    assert "Goblin" in search(page, "goblin")
    until_ready(page)
    host.sites["/game/"] = campaign(tmp_path).build()
    page.evaluate(UPDATE)
    assert index_of(host.sites["/game/"])
    assert [it for it in host.asked if FOLDER in it] == []


def test_it_says_its_size_goes_on_when_cut_and_then_needs_no_signal(serve, host, tmp_path):
    folder = campaign(tmp_path)
    site = folder.build()
    page, index = serve(site), index_of(site)
    page.goto("about/")
    until_ready(page)
    worker = Worker(page.evaluate)
    assert worker.find() == sum(it.stat().st_size for it in (site / FOLDER).glob("*.bin"))
    assert fetched(host) == []

    host.refuses = lambda path: "-qmr.zip" in path
    with pytest.raises(WorkerError):
        worker.open()
    host.refuses = lambda path: False
    rest = worker.find()
    assert 0 < rest < sum(index.values()) / 4
    worker.open()
    *_, last, starting = worker.progress()
    assert last == {"stage": "Fetching", "done": rest, "total": rest}
    assert starting["stage"] == "Starting"
    worker.close()
    with pytest.raises(WorkerError, match="has been closed"):
        worker.check()
    bytecode = set(page.evaluate(KEPT)) - {*index, "index.json"}
    assert {it.partition("-")[2] for it in bytecode} == {"bytecode.zip", "compiled.zip"}

    # A new version that has not all arrived leaves the last one working.
    configure(folder, "site_name: Renamed")
    folder.build()
    [new] = index_of(site).keys() - index.keys()
    host.refuses = lambda path: new in path
    assert worker.find() == index_of(site)[new]
    with pytest.raises(WorkerError):
        worker.open()
    host.go_offline()
    page.reload()
    assert worker.find() == 0
    worker.start().write({"content/fen/pack.yml": "kind: pack\nname: Fen\nrequires: []"})
    assert " - T</title>" in worker.page("packs/fen/")
    worker.close()

    host.refuses = lambda path: False
    worker.start().write({"content/fen/pack.yml": "kind: pack\nname: Fen\nrequires: []"})
    assert " - Renamed</title>" in worker.page("packs/fen/")
    assert set(page.evaluate(KEPT)) == {*index_of(site), "index.json", *bytecode}


def test_a_later_start_keeps_only_what_is_new_and_nothing_of_the_project(serve, tmp_path):
    folder = campaign(tmp_path)
    folder.add("pack.yml", f"{PACK}requires: [core]")
    site = folder.build()
    page = serve(site)
    page.goto("about/")
    page.evaluate(WATCH_KEEPING)
    worker, kept = Worker(page.evaluate), []
    files = {
        "content/zzyzx/pack.yml": "kind: pack\nname: Zzyzx\nsecret: true",
        "content/zzyzx/goblin.yml": "kind: creature\nannotates: Goblin\ngm_notes: Zzyzx",
    }
    for request in worker.check, worker.check, worker.edition:
        worker.start().write(files)
        request()
        worker.close()
        kept.append({it.rpartition("-")[2] for it in page.evaluate("keeping.splice(0)")})
    assert ["bytecode.zip" in it for it in kept] == [True, False, True]
    assert "compiled.zip" not in kept[1]
    assert page.evaluate(KEPT_WITH, "Zzyzx") == page.evaluate(KEPT_WITH, "zzyzx") == []
    # What was read of a pack is kept under a name that changes with that pack.
    [core] = (it for it in index_of(site) if "-pack-core." in it)
    [read] = set(page.evaluate(KEPT_WITH, "/_shipped/content/core/pack.yml")) - {core}
    assert core.partition("-")[0] in read and read.endswith("-bytecode.zip")


def test_a_damaged_file_is_not_kept(serve, tmp_path):
    site = campaign(tmp_path).build()
    file = site / FOLDER / next(iter(index_of(site)))
    cut = file.read_bytes()[:-9]
    # It may be a link to the installed file.
    file.unlink()
    file.write_bytes(cut)
    page = serve(site)
    page.goto("about/")
    with pytest.raises(WorkerError):
        Worker(page.evaluate).start()
    assert page.evaluate(KEPT) == []


def test_a_site_that_was_built_without_it_says_so(serve, tmp_path):
    site = campaign(tmp_path).build()
    shutil.rmtree(site / FOLDER)
    page = serve(site)
    page.goto("about/")
    assert Worker(page.evaluate).find() is None
