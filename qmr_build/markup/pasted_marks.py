"""Patterns for the words that mark imported text as the GM's, in any game.

Each means the same in Python and in JavaScript, and is matched in any letter case.
"""

from qmr_build.markup.marks import FOR_GM, NO, YES

GM_WORD = rf"(?<![a-z])(?:{FOR_GM})(?![a-z])"
GM_ONLY = rf"(?:{FOR_GM})(?:['’]s)?(?:[-_ ](?:only|notes?))?"
GM_HASHTAG = rf"(?<![^\s(\[,%])#(?:[\w-]+/)*(?!hidden){GM_ONLY}(?![\w-])[\w/-]*"
# A spreadsheet saves its ticked boxes in its owner's language.
ANY_YES = "|".join(sorted({*YES, "x", "✓", "✔", "wahr", "vrai", "verdadero", "vero", "waar"}))
ANY_NO = "|".join(sorted({*NO, "falsch", "faux", "falso", "onwaar"}))
NOTHING = r"^(?:none|n/a|nil|[-–—]*)\.?$"
