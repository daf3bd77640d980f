"""The browser and `qmr check` find the same faults, by code and severity."""

import random
from collections import defaultdict

from qmr_build.load.fields.written import as_written
from qmr_build.model.checks import CHECKS
from qmr_build.model.judge import CODES
from qmr_build.systems.qmr.system import QMR
from tests.scripts import generated
from tests.scripts.node import run, run_rules

LACKING = {
    # About pack.yml, or a pull request.
    *("invalid-ruling", "unused-ruling", "self-ruled"),
    # About a fault in another file. A site is never built with one.
    "unjudged-sheet",
    # About what no tool writes.
    *("invalid-annotation", "hex-off-map", "invalid-damage", "relation-conflict"),
}
KINDS = ("character", "creature")
READING = {"invalid-value", "missing-key", "quality-notation"}


def verdicts(library, cases, options=""):
    return run_rules(
        library,
        {"checks/judge.js": "faultsOf"},
        f"""([pack, entry, rulings]) =>
          faultsOf(figures, new Scope(catalogue, pack), entry, {{ rulings, {options} }})
            .map((it) => `${{it.severity}} ${{it.code}}`).sort()""",
        cases,
    )


def browsers_codes():
    return set(run({"games/qmr/rules/checks/judge.js": "CODES"}, "() => CODES", [0])[0])


def test_what_the_browser_lacks_is_listed():
    types = [kind.entry_type for kind in QMR.kinds if kind.name in KINDS]
    checks = [it for it in CHECKS + QMR.checks if any(issubclass(sort, it.on) for sort in types)]
    codes = {code.name for code in (*CODES, *(check.code for check in checks))}
    assert codes - browsers_codes() == LACKING


def test_generated_entries(nowhere):
    before = generated.compiled(nowhere).library
    cases = list(generated.entries(random.Random(3), characters=600, others=100))
    found = defaultdict(list)
    for fault in generated.compiled(nowhere, cases).diagnostics:
        if fault.code.name not in LACKING:
            severity = "error" if fault.is_error else "warning"
            found[fault.span.source.path.stem].append(f"{severity} {fault.code.name}")
    assert found.keys() <= {entry["name"] for _, entry, _ in cases}
    for case, verdict in zip(cases, verdicts(before, cases), strict=True):
        assert verdict == sorted(found[case[1]["name"]]), case
    # Unless the entries are both legal and illegal in every way, agreement proves little.
    met = {verdict.split()[1] for verdicts in found.values() for verdict in verdicts}
    assert met == (browsers_codes() | READING) - {"duplicate-entry"}
    legal = [it for it in found.values() if not any("error" in verdict for verdict in it)]
    assert len(cases) / 6 < len(legal) < len(cases) / 1.5


def test_a_ruling_lifts_only_what_the_compiler_lets_it(nowhere):
    codes = browsers_codes()
    firm = {it.code.name for it in CHECKS + QMR.checks if not it.allowable} & codes
    rulings = [{"allow": code} for code in codes]
    entries = generated.entries(random.Random(3), characters=600, others=100)
    cases = [(pack, entry, rulings) for pack, entry, _ in entries]
    cases.append(("core", {"kind": "creature", "name": "Goblin"}, rulings))
    found = verdicts(generated.compiled(nowhere).library, cases)
    assert {verdict.split()[1] for each in found for verdict in each} == firm | READING


def test_every_shipped_entry_passes_with_its_rulings_and_is_a_duplicate_if_new(library):
    fields = ("quality", "allow", "starts_at", "extra_ranks")
    cases = [
        [
            entry.pack.id,
            as_written(entry),
            [
                {it: getattr(ruling, it) for it in fields if getattr(ruling, it)}
                for ruling in library.rulings(entry)
            ],
        ]
        for entry in library.entries
        if entry.kind.path in [f"qmr/{kind}" for kind in KINDS]
    ]
    assert verdicts(library, cases, "isPublished: true") == [[]] * len(cases)
    assert verdicts(library, cases) == [["error duplicate-entry"]] * len(cases)
    ruled = [[pack, entry, []] for pack, entry, rulings in cases if rulings]
    assert verdicts(library, ruled, "isPublished: true") == [["error start-limit"]] * 3
