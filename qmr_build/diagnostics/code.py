"""A sort of fault, with its page of the manual."""

import inspect
import re
from dataclasses import dataclass

_EXAMPLE = re.compile(r"^```diff(?P<files> files)?\n(?P<lines>.*?)^```", re.MULTILINE | re.DOTALL)


@dataclass(frozen=True)
class Code:
    """`doc` is Markdown: a one-line summary, the rule, and last one example as a diff.

    The diff's `-` lines fail and its `+` lines pass. The tests run both, unless it is marked
    `diff files`, which shows files and folders instead of what is in one.
    """

    name: str
    doc: str
    rule: str | None = None
    """Where the book has it, as in `Limits, page 12`."""

    @property
    def summary(self) -> str:
        return self._text.partition("\n")[0]

    @property
    def explanation(self) -> str:
        return _EXAMPLE.sub("", self._text.partition("\n")[2]).strip()

    @property
    def example_is_yaml(self) -> bool:
        return not self._example["files"]

    @property
    def failing(self) -> str:
        return self._example_without("+")

    @property
    def passing(self) -> str:
        return self._example_without("-")

    @property
    def _text(self) -> str:
        return inspect.cleandoc(self.doc)

    @property
    def _example(self) -> re.Match[str]:
        example = _EXAMPLE.search(self._text)
        assert example, f"{self.name} has no example"
        return example

    def _example_without(self, sign: str) -> str:
        lines = self._example["lines"].splitlines()
        return "".join(f"{line[1:]}\n" for line in lines if not line.startswith(sign))
