"""Entries with the slips that a writer's fingers make."""

import re
from functools import cache

import yaml

from qmr_build.edition.source_files import as_json_lines
from tests.helpers import ROOT

SLIPS = [
    *"\t\t??::,,[]{}\"\"''#&*!|>%@`-\\ \n\r’é\u2028\u00a0",
    *(": ", "::", "? ", " ?", " #", "- ", "\n\t", "\n  ", "\n- ", "\r\n", "\n---\n", "\n...\n"),
    *("!!str ", "!x ", "&a ", "*a", "<<: ", " |\n", " >-\n", " |2\n", "\\u00e9", "\\ud800", "\\q"),
]
EVERY_STYLE = """\
kind: creature
name: "Eel \\"King\\""
aliases: ['It''s', "Who?", What now?, a:b]
tags: &wet [animal,
  monster]
keywords: *wet
summary: A long
  line, folded.
moves:
- {name: Bite, use: attack, qualities: [Teeth]}
description: >-
  Folded

    and kept.
gm_notes: |+ # Kept.
  Whole.
"""
EVERY_JSON = r"""name: "Eel \"King\": é 🐟 #1 \\ [a], {b}?"
summary: " Two\r\n\tlines\u0001 "
tags: [[], {}, "", "null", null, true, -1, 2.5, 1e+30]
facts: {"Lives in": {"a: b": ["“mud”"]}, "<<": {"c": 1}}
"""


@cache
def sound_texts():
    """The short entries of the shipped packs and of the example sheets."""
    files = [*(ROOT / "content/core").rglob("*.yml"), *(ROOT / "tests/examples/cases").iterdir()]
    texts = (it.read_text("utf-8") for it in sorted(files) if it.name != "pack.yml")
    entries = [it for text in texts for it in text.split("\n---\n") if 60 < len(it) < 700]
    return entries + [EVERY_STYLE] * (len(entries) // 3)


@cache
def json_texts():
    """The same, in the form in which a site's source is written out as files."""
    entries = [yaml.load(it, yaml.CSafeLoader) for it in sound_texts()]
    return [as_json_lines(it) for it in entries if it] + [EVERY_JSON] * (len(entries) // 3)


def with_typos(random, text):
    """Half of them are beside punctuation, where they matter most."""
    for _ in range(random.choice([1, 1, 2, 3])):
        marks = [at for it in re.finditer(r"[^\w ]", text) for at in it.span()]
        at = random.choice(random.choice([marks, range(len(text))]))
        text = text[:at] + random.choice(["", *SLIPS]) + text[at + random.choice([0, 0, 1, 2]) :]
    return text
