"""What is meant to be hidden is in no public file, log, review or repository, or builds stop."""

import json
from random import Random

import pytest

from qmr_build.markup.hidden import divide
from tests.helpers import PACK, branch, tree
from tests.load.vaults import HUSH, OPEN, Writer
from tests.publish.campaign import campaign
from tests.strategies import EXAMPLES


def words(pattern, files):
    texts = (it.decode(json.detect_encoding(it), errors="replace") for it in files.values())
    return set(pattern.findall(" ".join([*files, *texts])))


def outside_secrets(folder):
    files = tree(folder.root).items()
    return {name: it for name, it in files if not name.startswith((".git/", "content/secrets/"))}


@pytest.mark.parametrize("slips", [False, True], ids=["tidy", "with slips"])
def test_a_text_keeps_its_secrets(slips):
    for seed in range(EXAMPLES * 10):
        text = Writer(Random(seed), slips=slips).text("open")
        parts = divide(text)
        assert not HUSH.findall(parts.public), text
        for number, line in enumerate(text.split("\n")):
            assert number in parts.hidden_lines or not HUSH.search(line), text
        if not slips:
            assert OPEN.findall(parts.public) == OPEN.findall(text), text


@pytest.mark.parametrize("seed", range(EXAMPLES // 8))
def test_a_vault_leaks_into_no_output(tmp_path, monkeypatch, seed):
    folder, summary, slips = campaign(tmp_path / "game"), tmp_path / "summary.md", seed % 3 == 2
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", str(summary))
    folder.write("content/secrets/pack.yml", f"{PACK}requires: [tuesday]")
    branch(folder)
    files = Writer(Random(seed), slips=slips).vault()
    for name, data in files.items():
        folder.write(name, data)
    built = folder.qmr("build")
    said = [built.output, folder.qmr("export").output, folder.qmr("new", "god", "Odo").output]
    for options in ["sarif"], ["github", "--since", "main"], ["json", "--since", "main"]:
        said.append(folder.qmr("check", "--format", *options).output)
    assert not HUSH.findall("\n".join([*said, summary.read_text("utf-8")]))
    assert slips or built.exit_code == 0, folder.qmr("check").output
    if not built.exit_code:
        site = tree(folder.root / "build")
        assert not words(HUSH, site)
        assert slips or words(OPEN, site) == words(OPEN, files)


@pytest.mark.parametrize("seed", range(EXAMPLES // 5))
def test_revealing_moves_no_secret_into_the_repository(tmp_path, seed):
    folder, random = campaign(tmp_path), Random(seed)
    writer = Writer(random, slips=seed % 3 == 2)
    folder.write("content/secrets/pack.yml", f"{PACK}requires: [tuesday]")
    mark = random.choice(["", "secret: true", "tags: #gm #fen", "#secret", "secret: WORD did it"])
    name, text = random.choice(
        [
            ("Mill.md", writer.note("open", kind=False, mark=mark).removeprefix("# Title\n")),
            ("Mill.md", writer.note("open", kind=True, mark=mark).removeprefix("# Title\n")),
            ("mill.yml", writer.entry("open", "Mill", "tags: [fen, secret]")),
        ]
    )
    folder.write(f"content/secrets/{name}", writer.saved(text))
    before = tree(folder.root)
    result = folder.qmr("reveal", "Mill")
    assert not words(HUSH, outside_secrets(folder))
    assert words(HUSH, tree(folder.root)) == words(HUSH, before)
    assert writer.slips or result.exit_code == 0, result.output
    if result.exit_code:
        assert tree(folder.root) == before
    elif not writer.slips:
        shown = folder.qmr("show", "Mill", "--format", "json").stdout
        assert set(OPEN.findall(shown)) == set(OPEN.findall(text))
