"""Jinja, set up to write thousands of pages quickly. It escapes all that is not `Markup`."""

import re
import zlib
from collections.abc import MutableMapping
from contextlib import suppress
from importlib.util import cache_from_source
from pathlib import Path
from typing import Any

import jinja2
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from jinja2.bccache import Bucket, FileSystemBytecodeCache
from jinja2.ext import Extension


def environment_for(folder: Path) -> Environment:
    return _Environment(
        loader=FileSystemLoader(folder),
        bytecode_cache=_CompiledTemplates(),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        auto_reload=False,
        cache_size=-1,
        optimized=False,
        extensions=[_Unindented],
    )


class _CompiledTemplates(FileSystemBytecodeCache):
    """Keeps compiled templates where Python keeps compiled modules, if that can be written."""

    def __init__(self) -> None:
        # How a template compiles also depends on Jinja, on its settings and on the filters.
        here = Path(__file__)
        settings = here.read_bytes() + here.with_name("templates.py").read_bytes()
        version = f"{jinja2.__version__}-{zlib.crc32(settings):x}"
        super().__init__(str(Path(cache_from_source(here)).parent), f"template-{version}-%s")

    def dump_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):
            super().dump_bytecode(bucket)


class _Unindented(Extension):
    """Removes the templates' indentation, which would be a third of every page."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        return re.sub(r"(?m)^[ \t]+", "", source)


class _Environment(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Gives a plain dictionary, since Jinja copies it for each page and each include."""
        return {**self.globals, **(d or {})}
