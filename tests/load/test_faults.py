"""Each file in faults/ states, under each faulty line, the column, code, message and hints."""

import pytest

from tests.helpers import ROOT


def annotated(lines, faults):
    out = []
    for number, line in enumerate(lines, 1):
        out.append(line)
        for fault in faults:
            if min(fault["line"], len(lines)) == number:
                where = f"{fault['column']} {fault['severity']}[{fault['code']}]"
                out.append(f"#> {where} {fault['message']}")
                out += [f"#>   {hint}".replace("\n", " ⏎ ") for hint in fault["hints"]]
    return out


@pytest.mark.parametrize(
    "path", sorted((ROOT / "tests/examples/faults").iterdir()), ids=lambda p: p.stem
)
def test_faults_are_those_stated(path, project):
    expected = path.read_text("utf-8").splitlines()
    lines = [line for line in expected if not line.startswith("#>")]
    project.add("entry.yml", "\n".join([*lines, ""]).encode())
    faults = project.faults()
    assert faults
    assert all(fault["hints"] for fault in faults)
    assert annotated(lines, faults) == expected
