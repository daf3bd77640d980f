"""How people write stat blocks, for this game and the other PDQ games.

`qmr import` reads by these patterns. All are matched in any case.
"""

from qmr_build.markup.pasted_marks import ANY_NO, ANY_YES, GM_HASHTAG, GM_ONLY, GM_WORD, NOTHING
from qmr_build.systems.qmr.notation.ranks import RANKS

# Each is a field, and the words for it. A stat block has each row once at most, except `notes`.
LABELS = (
    ("name", "(?:character |creature )?name"),
    ("description", "description|appearance"),
    ("race", "race"),
    ("level", "level"),
    ("virtue", "virtue"),
    ("vice", "vice"),
    ("fortune", "fortune(?: points?)?"),
    ("favour", "favou?r"),
    ("strengths", "strengths?|(?:core )?qualities|quality(?: \\| rank)?|(?:core )?fortes"),
    ("strengths", "(?:other|additional) (?:fortes?|qualities)"),
    ("strengths", "(?:swashbuckling )?forte"),
    ("strengths", "(?:super-? ?)?powers?"),
    *(("strengths", it) for it in ("motivation", "nationality", "past", "people", "faculty")),
    *(("strengths", it) for it in ("driver", "type", "skills", "(?:special )?abilities")),
    ("weaknesses", "weakness(?:es)?"),
    ("weaknesses", "foibles?"),
    ("props", "props?"),
    ("notes", "notes?|stats|statistics|stat block"),
    ("notes", "(?:swashbuckling )?techniques?|(?:signature )?stunts?|limitations?|miscellany"),
    ("notes", "vulnerabilit(?:y|ies)|origin|uniform|background|backstory|personality|quote"),
    ("notes", "(?:hero|villain|soul|style|training|learning|mojo) (?:points?|dice)(?: pool)?|mojo"),
    ("notes", "(?:as )?played by|player|tactics|combat|habitat|treasure|gear|equipment"),
)

RANK = rf"(?:{'|'.join(RANKS)})(?![\w'’]|-[a-z])"
_FIGURE = r"[-+−–]? ?\d{1,2}"
NUMBER = rf"(?:\[ ?{_FIGURE} ?\]|\( ?{_FIGURE} ?\)|[-+−–]\d\b)"
_AFTER = r"(\*?(?: \(.*\))?)(?:(?::| [-–—]) (.+))?"

# The ways to write a Quality, surest first, each with what its groups hold.
FORMS = (
    (rf"({RANK}) ?({NUMBER}):? ?(?:[-–—|] )?(.+)", ("rank", "number", "name")),
    (
        rf"(.+?)(?: ?[:|]| [-–—])? ({RANK}) ?({NUMBER}){_AFTER}",
        ("name", "rank", "number", "detail", "note"),
    ),
    (
        rf"(.+?) ?[(\[]({RANK}),? ?({NUMBER}|0)?[)\]]{_AFTER}",
        ("name", "rank", "number", "detail", "note"),
    ),
    (rf"(.+?)(?: ?[:|]| [-–—]) ({RANK})", ("name", "rank")),
    (
        rf"(.+?)(?: ?[:|])? (?=.?[-+−–0])({NUMBER}){_AFTER}",
        ("name", "number", "detail", "note"),
    ),
    (rf"({RANK}):? (?:[-–—|] )?(?!of |at |\W)(.+)", ("rank", "name")),
    (rf"({NUMBER}) (.+)", ("number", "name")),
    (rf"([^:]+) ({RANK})", ("name", "rank")),
)

_WORDS = r"[^:.!?;,|()\[\]\n]{0,30}"
_GM_LABEL = rf"{GM_WORD}{_WORDS}|[(\[]{_WORDS}{GM_WORD}{_WORDS}[)\]]"
_STRENGTHS = "|".join(words for field, words in LABELS if field in ("strengths", "props"))
_LIST_HEADING = r"(?:strengths|weakness(?:es)?|qualities|quality \| rank|fortes|foibles?|props)"
_TO_THE_END = r"(?![\s\S])"

# What marks text as the GM's. The group in each pattern has the text or the label.
_GM_PATTERNS = {
    "gm_word": GM_WORD,
    "gm_only": GM_ONLY,
    "yes": ANY_YES,
    "no": ANY_NO,
    # Comments, spoilers and asides in brackets. One that is never closed runs to the end.
    "gm_enclosed": "|".join(
        (
            rf"%%([\s\S]*?)(?:%%|{_TO_THE_END})",
            rf"<!--([\s\S]*?)(?:-->|{_TO_THE_END})",
            rf"\[spoiler[^\]]{{0,40}}\]([\s\S]*?)(?:\[/spoiler\]|{_TO_THE_END})",
            rf"(?:```|~~~)ad-{GM_WORD}([\s\S]*?)(?:\n(?:```|~~~)|{_TO_THE_END})",
            r"\|\|([^\s|][^|]*)\|\||>!(.{1,2000}?)!<",
            rf"\({_WORDS}{GM_WORD}{_WORDS}:((?:[^()]|\([^()]*\))*)\)",
            rf"\[{_WORDS}{GM_WORD}{_WORDS}:([^\[\]]*)\]",
        )
    ),
    # As in Obsidian, a callout runs to the next blank line, but an unquoted list ends it too.
    "gm_callout": (
        rf"(?<![^\n])[ \t>*+-]*\[!(?=.{{0,80}}{GM_WORD})[^\]\n]*\][-+]?"
        rf"(.*(?:\n(?![#*_ ]*{_LIST_HEADING}[*_]*(?::|\n))[ \t]*\S.*)*)"
    ),
    "gm_hashtag": GM_HASHTAG,
    "gm_badge": rf"(?<!\[)[(\[](?!hidden){GM_ONLY}[)\]](?![*_ ]*:)",
    # `Secret Doors: Good` is a Quality and its rank.
    "gm_label": (
        rf"((?:(?:^|(?<=[.!?;,|] )){_WORDS})?(?:{_GM_LABEL})) ?:"
        rf"(?! ?{RANK} ?{NUMBER}?\.?(?:[,;]|$))"
        rf"|(?:^|(?<=[.!?|] ))({GM_ONLY})(?: ?:| [-–—|=] |$)"
    ),
    # The lines that end the GM's notes: those that are plainly a field of the stat block.
    "gm_end": (
        rf"{_LIST_HEADING}:?$|(?:{_STRENGTHS})(?: ?:| [-–—]).*(?:\b{RANK}|{NUMBER})"
        r"|(?:weakness(?:es)?|foibles?|description) ?:|weaknesses [-–—] "
        r"|(?:level|fortune(?: points?)?) ?: ?\d+$|favou?r ?:.*\d\)?$"
        r"|(?:race|virtue|vice) ?: ?[\w-]+$"
    ),
    "indent": r"^[ \t]*(?:[-*+•] )?",
}

PATTERNS = {
    **_GM_PATTERNS,
    "rank": RANK,
    "number": NUMBER,
    "markup": (
        r"\*\*(?=[^\s*,.;(])|\*\*(?!\*)|__|\[/?(?:[biu]|quote|size|color|list)(?:=[^\]]{0,40})?\]"
        r"|^ ?(?:#+|>+) |^[-=_*|: ]{3,}$|^```.*|^\| | \|$|[\xad\ufeff]"
    ),
    "heading": rf"^{_LIST_HEADING}$",
    "italics": r"(^|[ (])[*_]([^\s*_,.;(][^*_]*)[*_](?!\w)",
    "bullet": r"^(?:[†•·▪‣◦●]|\[\*\]|[-–*+] |\d{1,2}[.)] ) ?",
    "page": (
        r"^(?:[-–—\[] ?)?(?:page |p\. ?)?\d{1,4}(?: (?:of|/) \d{1,4})?(?: ?[-–—\]])?$"
        r"|^\(?continued\b.{0,20}$"
    ),
    "unfinished": r"(?:[:(&-]|\b(?:a|an|and|at|by|for|from|in|of|the|to|with))$",
    "nothing": NOTHING,
}
