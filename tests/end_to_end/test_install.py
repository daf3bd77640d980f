"""An installed qmr carries the book with it."""

import os
import shutil
import sys

import pytest

from tests.helpers import QMR, ROOT, Folder, commit_all, tree

PIP = (sys.executable, "-m", "pip", "--quiet")
ALONE = ("--no-deps", "--no-build-isolation", "--no-index")


@pytest.mark.parametrize("way", ["wheel", "git"])
def test_it_builds_the_book_from_an_empty_folder(way, tmp_path, shipped_site):
    source = Folder(tmp_path / "source")
    for name in ("content", "qmr_build", "runtime", "schemas", "site"):
        shutil.copytree(ROOT / name, source.root / name)
    for name in ("pyproject.toml", "mkdocs.yml", "README.md", "LICENSE", "hatch_build.py"):
        shutil.copy(ROOT / name, source.root)
    # Here git is given the runtime too, so that no registry is asked. See test_runtime.py.
    source.write(".gitignore", (ROOT / ".gitignore").read_text("utf-8").replace("/runtime/\n", ""))
    if way == "git":
        commit_all(source)
        requirement = f"git+{source.root.as_uri()}"
    else:
        source.run(*PIP, "wheel", *ALONE, "--wheel-dir", tmp_path, ".", check=True)
        [requirement] = tmp_path.glob("*.whl")
    source.run(*PIP, "install", *ALONE, "--target", tmp_path / "lib", requirement, check=True)

    empty = Folder(tmp_path / "empty")
    empty.root.mkdir()
    installed = os.environ | {"PYTHONPATH": str(tmp_path / "lib")}
    where = empty.run(
        sys.executable, "-c", "from qmr_build.shipped import *; print(SHIPPED)", env=installed
    )
    assert where.stdout.strip() == str(tmp_path.resolve() / "lib/qmr_build/_shipped")
    empty.run(*QMR, "build", env=installed, check=True)
    assert tree(empty.root / "build/site") == tree(shipped_site)
