"""Running the browser's rules under node, with JSON in and out."""

import json
import subprocess

from qmr_build.systems.qmr.system import QMR
from tests.helpers import ROOT

SCRIPTS = (ROOT / "site/assets/scripts").as_uri()


def run(imports, function, cases, **constants):
    """`function`, in JavaScript, of each case. `imports` has the names to take from each module."""
    program = "\n".join(
        [
            *(f'import {{ {names} }} from "{SCRIPTS}/{it}";' for it, names in imports.items()),
            'import { json } from "node:stream/consumers";',
            f"const [cases, {', '.join(constants)}] = await json(process.stdin);",
            f"console.log(JSON.stringify(await Promise.all(cases.map({function}))));",
        ]
    )
    done = subprocess.run(
        ["node", "--input-type=module", "--eval", program],
        input=json.dumps([cases, *constants.values()]),
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def run_rules(library, imports, function, cases):
    """The same, with `figures`, `catalogue` and `Scope` at hand. Modules are named from rules/."""
    data = {name.removesuffix(".json"): make(library) for name, make in QMR.data.items()}
    modules = {"entries/catalogue.js": "Scope"} | imports
    return run(
        {f"games/qmr/rules/{module}": names for module, names in modules.items()},
        function,
        cases,
        figures=data["figures"],
        catalogue=data["catalogue"] | {"creatures": data["creatures"]},
    )
