"""The plain ways to do qmr's work: `python -m benchmarks.baselines check|build PROJECT`.

Neither applies a rule of the game, follows a reference or imports anything of qmr's.
"""

import json
import sys
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

import yaml
from jsonschema import Draft202012Validator
from ruamel.yaml import YAML

SCHEMAS = "schemas.json"
"""In the project: each kind's schema, by the kind's name."""


def validated(project: Path, load: Callable[[bytes], Any]) -> Iterator[tuple[Path, dict[str, Any]]]:
    schemas = json.loads((project / SCHEMAS).read_bytes())
    validators = {kind: Draft202012Validator(schema) for kind, schema in schemas.items()}
    for path in sorted(project.glob("content/*/*/*.yml")):
        entry = load(path.read_bytes())
        validators[entry["kind"]].validate(entry)
        yield path, entry


def markdown(entry: dict[str, Any]) -> str:
    prose = ("name", "summary", "description")
    fields = "\n".join(f"- **{key}:** {value}" for key, value in entry.items() if key not in prose)
    return f"# {entry['name']}\n\n{entry['summary']}\n\n{fields}\n\n{entry['description']}"


def check(project: Path) -> None:
    print(sum(1 for _ in validated(project, YAML(typ="rt").load)))


def build(project: Path) -> None:
    from benchmarks.stock import build_stock

    entries = validated(project, partial(yaml.load, Loader=yaml.CSafeLoader))
    pages = ((path.parent.name, path.stem, markdown(entry)) for path, entry in entries)
    build_stock(project / "build" / "stock", pages)


if __name__ == "__main__":
    {"check": check, "build": build}[sys.argv[1]](Path(sys.argv[2]))
