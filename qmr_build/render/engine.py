"""Jinja, set up to write thousands of pages quickly. It escapes all that is not `Markup`."""

import re
from collections.abc import MutableMapping
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from jinja2.ext import Extension


def environment_for(folder: Path) -> Environment:
    return _Environment(
        loader=FileSystemLoader(folder),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        auto_reload=False,
        cache_size=-1,
        optimized=False,
        extensions=[_Unindented],
    )


class _Unindented(Extension):
    """Indentation is for the templates' readers, and would be a third of every page."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        return re.sub(r"(?m)^[ \t]+", "", source)


class _Environment(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Jinja copies them for each page and each include, and its own sort is slow to copy."""
        return {**self.globals, **(d or {})}
