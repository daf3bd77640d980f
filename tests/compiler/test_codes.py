"""Every sort of fault is documented, and its example does what it says."""

import pytest

from qmr_build.compiler import all_codes

CODES = all_codes().values()


def run_example(project, text):
    pack, _, rest = text.partition("---\n")
    if pack.startswith("kind: pack"):
        project.add("pack.yml", pack)
        text = rest
    project.add("example.yml", text)
    return [fault["code"] for fault in project.faults()]


@pytest.mark.parametrize("code", CODES, ids=lambda code: code.name)
def test_is_documented(code):
    assert code.summary.endswith(".")
    assert code.explanation
    assert code.failing != code.passing


@pytest.mark.parametrize("code", [c for c in CODES if c.example_is_yaml], ids=lambda c: c.name)
def test_example_fails_then_passes(code, project):
    assert set(run_example(project, code.failing)) == {code.name}
    assert run_example(project, code.passing) == []
