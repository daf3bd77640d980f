"""Reads an exported folder by Obsidian's rules, with none of the code that wrote it."""

import re
import unicodedata
from xml.etree import ElementTree

import yaml
from markdown_it import MarkdownIt

WIKILINK = re.compile(r"(?<!\\)\[\[(.+?)\]\]")
_CODE = re.compile(r"```.*?```|(?<!\\)`[^`\n]+`", re.DOTALL)
_ILLEGAL = re.compile(r'[\\:*?"<>|#^\[\]\0-\x1f]|%%|^[. ]|[. ]$|^(con|prn|aux|nul|com\d)(\.|$)')
_MARKDOWN = MarkdownIt("commonmark").enable("table")


def parts(note):
    """Gives a note's properties and its text."""
    found = re.match(r"---\n(.*?)\n---\n", text := note.decode(), re.DOTALL)
    return (yaml.safe_load(found[1]), text[found.end() :]) if found else ({}, text)


def shown(note):
    """Gives the words of a note, with each link as its label."""
    text = WIKILINK.sub(lambda it: re.sub(r"\W", r" ", it[1].split("|")[-1]), parts(note)[1])
    lines = (it.children or [it] for it in _MARKDOWN.parse(text))
    return "\n".join("".join(it.content for it in line) for line in lines)


def _as_heading(text):
    return re.sub(r"[!\"#$%&()*+,.:;<=>?@^`{|}~/\[\]\\]", " ", text).lower().split()


def faults_in(files):
    """Lists what a disk would refuse, and what Obsidian would not follow or show."""
    faults, names = [], {}
    for path, content in files.items():
        if path == ".qmr-export.json":
            continue
        steps = path.split("/")
        if any(_ILLEGAL.search(it.lower()) or len(it.encode()) > 255 for it in steps):
            faults.append(f"{path} is no legal name")
        if names.setdefault(unicodedata.normalize("NFD", steps[-1]).casefold(), path) != path:
            faults.append(f"{path} has another file's name")
        if path.endswith(".svg"):
            ElementTree.fromstring(content)
        if path.endswith(".md"):
            faults += (f"{path}: {it}" for it in _faults_of_note(content, files))
    return faults


def _faults_of_note(note, files):
    properties, text = parts(note)
    for tag in properties.get("tags", ()):
        if not re.fullmatch(r"[\w/-]+", tag) or tag.isdigit():
            yield f"{tag} is no tag"
    if not all(isinstance(it, str) for it in properties.get("aliases", ())):
        yield "an alias is not text"
    for line in _CODE.sub("", text).split("\n"):
        if "%%" in line:
            yield f"{line} has a comment"
        for link in WIKILINK.findall(line):
            if line.lstrip("> ").startswith("|") and re.search(r"(?<!\\)\|", link):
                yield f"{link} ends its cell"
            name, _, place = re.split(r"\\?\|", link)[0].partition("#")
            target = files.get(f"{name}.md") or files.get(name)
            if not target:
                yield f"{link} leads nowhere"
            elif place.startswith("^") and place not in target.decode():
                yield f"{link} finds no block"
            elif place and place[0] != "^" and name + ".md" in files:
                headings = re.findall(r"^#+ (.*)", target.decode(), re.MULTILINE)
                if _as_heading(place) not in map(_as_heading, headings):
                    yield f"{link} finds no heading"
