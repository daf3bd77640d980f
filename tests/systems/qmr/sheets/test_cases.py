"""Each sheet in cases/ has its verdict on its first line. To add a case, add a file."""

import pytest

from tests.helpers import ROOT


@pytest.mark.parametrize(
    "path", sorted((ROOT / "tests/examples/cases").iterdir()), ids=lambda p: p.stem
)
def test_verdict(path, nowhere):
    expected = path.read_text("utf-8").splitlines()[0].removeprefix("# expect: ")
    assert nowhere.verdicts(path) == ([] if expected == "legal" else expected.split(", "))
