"""How much one file may hold. Each is far above real use, and keeps a hostile file cheap."""

MAX_BYTES = 4_000_000
MAX_NOTE_LETTERS = 500_000
MAX_NOTE_BRACKETS = 10_000
"""Each may start a link, and costs far more than a letter."""
MAX_PICTURE_BYTES = 100_000_000
MAX_PHOTO_PIXELS = 210_000_000
"""In a JPEG, which can be read at a fraction of its size. Phones make up to 200 million."""
MAX_PICTURE_PIXELS = 64_000_000
"""In a picture of any other format, with all its frames."""
MAX_DEPTH = 32
MAX_NODES = 300_000
"""Values in a file once its anchors are expanded. Long text counts once more per 100 letters."""
MAX_ENTRIES = 5000
MAX_FAULTS = 50
"""Schema faults explained for one entry."""
