"""How much `qmr add` and `qmr update` take from one address."""

MAX_SOURCE_BYTES = 40_000_000
MAX_PACKS = 100
MAX_ENTRIES = 20_000
MAX_PICTURES = 1000
MAX_PICTURES_BYTES = 200_000_000
"""Of all the pictures together."""
SECONDS_FOR_AN_ANSWER = 30
SECONDS_FOR_A_FILE = 600
