"""Which of the code that mkdocs.yml can name is safe to run on a stranger's branch.

Being installed is not enough: `os.system` is installed, and so is an extension called
`subprocess:Popen`. So what may run is listed, and the rest is only looked for.
"""

import re
import sys
from importlib.machinery import PathFinder
from importlib.metadata import entry_points

_FUNCTION = re.compile(
    r"(?:material\.extensions|materialx|pymdownx)\.emoji\.(?:twemoji|gemoji|emojione|to_\w+)"
    r"|pymdownx\.superfences\.fence_\w+_format"
    r"|pymdownx\.slugs\.\w*slugify\w*"
    r"|markdown\.extensions\.toc\.slugify\w*"
)
# Not codehilite, whose options can have Pygments write a file.
_EXTENSION = re.compile(
    r"(?:markdown\.extensions\.)?(?:abbr|admonition|attr_list|def_list|extra|fenced_code|footnotes"
    r"|legacy_attrs|legacy_em|md_in_html|meta|nl2br|sane_lists|smarty|tables|toc|wikilinks)"
    r"|pymdownx(?:\.[a-z]\w*)+"
)
_PLUGIN = re.compile(r"qmr|search|material/\w+")


def is_known_function(name: str) -> bool:
    return bool(_FUNCTION.fullmatch(name))


def is_known_extension(name: str) -> bool:
    return bool(_EXTENSION.fullmatch(name))


def is_known_plugin(name: str) -> bool:
    """Its options may be validated. No plugin is ever run."""
    return bool(_PLUGIN.fullmatch(name))


def extension_names() -> set[str]:
    return entry_points(group="markdown.extensions").names


def module_exists(name: str) -> bool:
    """Without importing it, or the packages above it as `importlib.util.find_spec` would."""
    if name in sys.modules:
        return True
    top, *rest = name.split(".")
    if not all(part.isidentifier() for part in (top, *rest)):
        return False
    spec = next(filter(None, (finder.find_spec(top, None) for finder in sys.meta_path)), None)
    for part in rest:
        folders = spec.submodule_search_locations if spec else None
        spec = PathFinder.find_spec(part, list(folders)) if folders else None
    return spec is not None
