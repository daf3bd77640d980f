"""How much one file may hold. Each is far above real use, and keeps a hostile file cheap."""

MAX_BYTES = 4_000_000
MAX_PICTURE_BYTES = 2_000_000
MAX_DEPTH = 32
MAX_NODES = 300_000
"""Values in a file once its anchors are expanded. Long text counts once more per 100 letters."""
MAX_ENTRIES = 5000
MAX_FAULTS = 50
"""Schema faults explained for one entry."""
