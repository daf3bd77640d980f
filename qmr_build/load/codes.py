"""The faults that reading files can find, each with its page of the manual."""

from qmr_build.diagnostics import Code
from qmr_build.load.limits import (
    MAX_BYTES,
    MAX_DEPTH,
    MAX_ENTRIES,
    MAX_NODES,
    MAX_PHOTO_PIXELS,
    MAX_PICTURE_BYTES,
    MAX_PICTURE_PIXELS,
)

MAX_PATH = 200
"""Windows allows 260 letters, and the folder that holds the clone needs some of them."""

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

    It is usually a slip. Letter case does not matter, and nor do American spellings. A field of
    your own goes under `facts`, as in `facts: {Voice: a wheeze}`.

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
    f"""A picture cannot be used.

    It must be a PNG, JPEG, WebP, GIF, AVIF, BMP, ICO or one-page TIFF file inside the entry's own
    pack, or for a note inside `pages/`. It may have {MAX_PICTURE_BYTES // 10**6} MB, and
    {MAX_PICTURE_PIXELS // 10**6} megapixels or, as a JPEG, {MAX_PHOTO_PIXELS // 10**6}. In the
    middle of a text, the fault is only a warning.

    ```diff
     kind: creature
     name: Eel
    -picture: https://example.org/eel.png
    ```
    """,
)
UNPORTABLE_NAME = Code(
    "unportable-name",
    f"""A file or folder has a name that Windows or macOS cannot hold.

    One such name stops git from checking out the repository there. Windows keeps `aux`, `con`,
    `nul`, `prn`, `com1`, `lpt1` and the like for devices, whatever the ending. It allows none of
    `< > : " | ? * \\`, no dot or space at the end, and little over {MAX_PATH} letters in a path.
    Both take names that differ only in letter case for one name. An entry's own `name` can stay.

    ```diff files
    -content/tuesday/gods/aux.yml
    +content/tuesday/gods/aux-1.yml
    ```
    """,
)
INVALID_SETTING = Code(
    "invalid-setting",
    """The site cannot be built with what `mkdocs.yml` says.

    Each file and folder that it names must be in the repository, and each plugin must be
    installed. The check runs no hook, template or other code of the project's, so only a build can
    find a fault inside one.

    ```diff files
     mkdocs.yml:
    -  docs_dir: pgaes
    +  docs_dir: pages
    ```
    """,
)
INVALID_PAGE = Code(
    "invalid-page",
    """A note, or a comment in any Markdown, cannot be read as it stands.

    Its front matter, between two lines of `---` at the top, is YAML. If that cannot be read the
    note is left out, since it may have been meant to say `secret: true` or `draft: true`.

    A comment is `%%like this%%` or `<!-- like this -->`. If one is never closed, the text is hidden
    from its first comment to its end. If the marks could pair up in several ways, that is an error.

    ```diff files
     pages/diary.md:
       ---
    -  title: Day one: rain
    +  title: "Day one: rain"
       ---
    ```
    """,
)
UNSAFE_CONTENT = Code(
    "unsafe-content",
    """Something in `pages/` could run in a reader's browser, so it is left out.

    A GM's browser holds the secrets, and any script on the site could read them. So notes lose
    their scripts, frames and forms, and only files that cannot run are published: pictures other
    than SVG, PDFs, sound, video, fonts, styles and plain data. The GM lists a script under
    `extra_javascript` in `mkdocs.yml`, and keeps any other file in the theme's `custom_dir`.

    ```diff files
    -pages/map.svg
    +pages/map.png
    ```
    """,
)
ADDRESS_TAKEN = Code(
    "address-taken",
    """A file in `pages/` would be written where something else is.

    It may be another note, a file of the theme, or one that the site makes itself. Letter case
    makes no difference.

    ```diff files
     pages/diary.md
    -pages/diary/index.md
    +pages/diary/spring.md
    ```
    """,
)
EXPOSED_SECRETS = Code(
    "exposed-secrets",
    """A bundle of secrets lies among the files that are published.

    Anyone who has the file can read it. Keep it out of the repository.

    ```diff files
    -pages/secrets.json
    +../secrets.json
    ```
    """,
)

CODES = tuple(it for it in globals().values() if isinstance(it, Code))
