import subprocess

from tests.helpers import ROOT, tree

TSC = ROOT / "node_modules/typescript/bin/tsc"


def as_typescript_prints_them(scripts, out):
    """Gives the scripts as an independent parser reads them, without comments or white space."""
    options = ["--ignoreConfig", "--allowJs", "--noCheck", "--removeComments", "--target", "esnext"]
    files = [it.relative_to(scripts) for it in scripts.rglob("*.js")]
    subprocess.run(["node", TSC, *options, "--outDir", out, *files], cwd=scripts, check=True)
    return {name: b"".join(text.split()) for name, text in tree(out).items()}


def test_the_published_scripts_lose_their_comments_and_nothing_else(shipped_site, tmp_path):
    (published,) = shipped_site.glob("assets/*/scripts")
    written = ROOT / "site/assets/scripts"
    expected = as_typescript_prints_them(written, tmp_path / "written")
    assert "main.js" in expected
    assert as_typescript_prints_them(published, tmp_path / "published") == expected
    main = (published / "main.js").read_bytes()
    assert b"@param" not in main
    assert main.count(b"\n") == (written / "main.js").read_bytes().count(b"\n")
