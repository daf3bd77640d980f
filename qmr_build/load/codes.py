"""The faults that reading files can find, each with its page of the manual."""

from qmr_build.diagnostics import Code
from qmr_build.load.limits import MAX_BYTES, MAX_DEPTH, MAX_ENTRIES, MAX_NODES, MAX_PICTURE_BYTES

YAML_SYNTAX = Code(
    "yaml-syntax",
    """The file is not YAML, or is YAML that means something else than it seems to.

    Indent with spaces, and line up the dashes of a list. Put text in quotes if it holds a colon
    and a space or a ` #`, or if it starts with `*`, `[` or another mark.

    ```diff
     kind: place
     name: Sump End
    -summary: Be warned: it floods.
    +summary: "Be warned: it floods."
    ```
    """,
)
DUPLICATE_KEY = Code(
    "duplicate-key",
    """A field is given twice.

    One of the two would be lost. Merge them or, if the second begins another entry, put a line
    with `---` before it.

    ```diff
     kind: place
     name: Sump End
    +---
     kind: place
     name: Far Sump End
    ```
    """,
)
UNKNOWN_KEY = Code(
    "unknown-key",
    """An entry has a field that its kind does not take.

    It is usually a slip. Letter case does not matter, and nor do American spellings.

    ```diff
     kind: creature
     name: Eel
    -strenghts: [Good Swimming]
    +strengths: [Good Swimming]
    ```
    """,
)
MISSING_KEY = Code(
    "missing-key",
    """An entry lacks a field that it must have.

    Every entry needs `kind` and `name`. A character needs `race` too.

    ```diff
     kind: place
    +name: Sump End
    ```
    """,
)
INVALID_VALUE = Code(
    "invalid-value",
    """A field holds something that it does not take.

    The field reference lists what each one takes.

    ```diff
     kind: god
     name: Mirelda
    -estate: Kitchen
    +estate: Hearth
    ```
    """,
)
UNKNOWN_KIND = Code(
    "unknown-kind",
    """An entry's `kind` is not one that its pack's game has.

    The kind picks the fields that an entry takes. Folders do not: they are only for tidiness.

    ```diff
    -kind: monster
    +kind: creature
     name: Eel
    ```
    """,
)
INVALID_PACK = Code(
    "invalid-pack",
    """A pack cannot be used as it stands.

    Each folder in `content/` is a pack. It needs a `pack.yml` in a format that this version
    reads, for a game that it knows, and the packs that it requires must exist. The folder's name
    is its id, and is the first part of its entries' addresses.

    ```diff
     kind: pack
     name: Tuesday Group
    -requires: [rulebook]
    +requires: [core]
    ```
    """,
)
UNREADABLE_FILE = Code(
    "unreadable-file",
    """A file cannot be opened, or is not Unicode text.

    Save it as UTF-8; UTF-16 works too. Older encodings cannot be told apart, so accents would be
    guesswork. A link to a file or folder outside the pack is never followed.

    ```diff files
    -content/tuesday/gods/azanut.yml, saved as "ANSI"
    +content/tuesday/gods/azanut.yml, saved as "UTF-8"
    ```
    """,
)
MISPLACED_FILE = Code(
    "misplaced-file",
    """A file looks like an entry, but would not be read.

    Entries end in `.yml` or `.yaml`, and lie inside a pack's folder. Notepad likes to add `.txt`.

    ```diff files
    -content/goblin.yml.txt
    +content/tuesday/creatures/goblin.yml
    ```
    """,
)
TOO_LARGE = Code(
    "too-large",
    f"""A file is past a limit of size.

    A file may have {MAX_BYTES // 1_000_000} MB, {MAX_ENTRIES:,} entries, {MAX_DEPTH} levels of
    nesting, and {MAX_NODES:,} values once its anchors are expanded. Split it into several.

    ```diff files
    -content/tuesday/everything.yml (9 MB)
    +content/tuesday/creatures/goblin.yml (1 KB), and so on
    ```
    """,
)
INVALID_PICTURE = Code(
    "invalid-picture",
    f"""An entry's picture cannot be used.

    It must be a PNG, JPEG, WebP, GIF or AVIF file inside the entry's own pack, of
    {MAX_PICTURE_BYTES // 1_000_000} MB at most. The site loads nothing from elsewhere.

    ```diff
     kind: creature
     name: Eel
    -picture: https://example.org/eel.png
    ```
    """,
)

CODES = (
    DUPLICATE_KEY,
    INVALID_PACK,
    INVALID_PICTURE,
    INVALID_VALUE,
    MISPLACED_FILE,
    MISSING_KEY,
    TOO_LARGE,
    UNKNOWN_KEY,
    UNKNOWN_KIND,
    UNREADABLE_FILE,
    YAML_SYNTAX,
)
