"""From nothing to a merged pull request, by the README's own commands."""

import os
import re
import shlex

from tests.helpers import QMR, ROOT, Folder, commit_all, git


def test_following_the_readme(nowhere):
    readme = (ROOT / "README.md").read_text("utf-8").partition("## Your own campaign")[2]
    here = nowhere
    for line in re.search(r"```sh\n(qmr init.*?)```", readme, re.DOTALL)[1].splitlines():
        program, *arguments = shlex.split(line, comments=True)
        if program == "cd":
            here = Folder(here.root / arguments[0])
        else:
            here.run(*QMR, *arguments, check=True)
    commit_all(here)
    git(here, "update-ref", "refs/remotes/origin/main", "main")

    git(here, "switch", "--create", "marl")
    path = here.root / here.run(*QMR, "new", "character", "Marl Tussock", check=True).stdout.strip()
    legal = path.read_text("utf-8")
    path.write_text(
        legal.replace("  - Good Riding\n", "").replace("Good Fencing", "Expert Fencing"), "utf-8"
    )
    commit_all(here)

    workflow = (here.root / ".github/workflows/check.yml").read_text("utf-8")
    check = shlex.split(
        re.search(r"run: qmr (.*)", workflow)[1].replace("$GITHUB_BASE_REF", "main")
    )
    summary = nowhere.root / "summary.md"
    env = os.environ | {"GITHUB_STEP_SUMMARY": str(summary)}
    failed = here.run(*QMR, *check, env=env)
    lines = path.read_text("utf-8").splitlines()
    number = lines.index("  - Expert Fencing") + 1
    assert failed.returncode == 1
    assert failed.stdout.startswith(
        f"::error file=content/tuesday/characters/marl-tussock.yml,line={number},"
    )
    assert "### Marl Tussock" in summary.read_text("utf-8")

    lines[number - 1] = "  - " + re.search(r"Hint: write `(.*?)`", failed.stdout)[1]
    path.write_text("\n".join(lines), "utf-8")
    assert here.run(*QMR, *check, env=env).returncode == 0

    here.run(*QMR, "build", check=True)
    for address in ("races/molefolk", "gods/mirelda", "characters/marl-tussock"):
        kind = address.partition("/")[0]
        assert (here.root / f"build/site/tuesday/{address}/index.html").exists()
        assert f"tuesday/{address}/" in (here.root / f"build/site/{kind}/index.html").read_text(
            "utf-8"
        )
