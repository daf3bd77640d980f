"""Writing fields and comments as YAML that a person will go on to edit."""

import io
import textwrap
from collections.abc import Mapping, Sequence
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.scalarstring import DoubleQuotedScalarString, LiteralScalarString

from qmr_build.diagnostics.wording import printable


def as_yaml(fields: Mapping[str, Any]) -> str:
    yaml = YAML()
    yaml.width = 4096
    yaml.indent(mapping=2, sequence=4, offset=2)
    text = io.StringIO()
    yaml.dump(_styled(fields), text)
    return text.getvalue()


def comment(lines: Sequence[str]) -> str:
    wrapped = (part for line in lines for part in textwrap.wrap(printable(line), 96))
    return "".join(f"# {part}\n" for part in wrapped)


def _styled(value: Any) -> Any:
    """Marks text of several lines as a block, and quotes text that starts with a curly quote."""
    if isinstance(value, Mapping):
        return {name: _styled(part) for name, part in value.items()}
    if isinstance(value, list):
        return list(map(_styled, value))
    if isinstance(value, str) and "\n" in value and printable(value) == value:
        return LiteralScalarString(value)
    is_curled = isinstance(value, str) and value.startswith(("“", "‘"))
    return DoubleQuotedScalarString(value) if is_curled else value
