"""Taking out of a rendered note whatever could run in a reader's browser."""

import re
from collections.abc import Callable

try:
    from nh3 import Cleaner
except ImportError:  # A browser has no nh3.
    from qmr_build.markup.pure_cleaner import Cleaner  # type: ignore[assignment]

_SHAPES = {"svg", "g", "path", "circle", "ellipse", "line", "polygon", "polyline", "rect"}
_DRAWING = {
    *("viewBox", "xmlns", "d", "points", "transform", "opacity", "x", "y", "x1", "x2", "y1", "y2"),
    *("cx", "cy", "r", "rx", "ry", "fill", "fill-rule", "fill-opacity", "clip-rule", "stroke"),
    *("stroke-width", "stroke-linecap", "stroke-linejoin"),
}
_PLAYING = {"src", "controls", "loop", "muted", "preload"}
_COLUMN = {"char", "charoff"}
_CELL = _COLUMN | {"colspan", "rowspan", "headers"}
_ATTRIBUTES = {
    "*": {"id", "class", "style", "title", "lang", "dir", "role", "hidden", "align", "valign"}
    | {"width", "height"},
    "a": {"href", "hreflang", "name", "target", "download", "rel"},
    "area": {"href", "alt", "shape", "coords"},
    "audio": _PLAYING,
    "blockquote": {"cite"},
    "col": _COLUMN | {"span"},
    "colgroup": _COLUMN | {"span"},
    "del": {"cite", "datetime"},
    "details": {"open", "name"},
    "div": {"tabindex"},
    "font": {"color", "face", "size"},
    "hr": {"size"},
    "img": {"src", "alt", "loading", "usemap", "border"},
    "input": {"type", "name", "checked", "disabled"},
    "ins": {"cite", "datetime"},
    "label": {"for"},
    "li": {"value"},
    "map": {"name"},
    "meter": {"value", "min", "max", "low", "high", "optimum"},
    "ol": {"start", "type", "reversed"},
    "progress": {"value", "max"},
    "q": {"cite"},
    "source": {"src", "type"},
    "table": {"border", "cellpadding", "cellspacing", "summary"},
    "tbody": _COLUMN,
    "td": _CELL,
    "tfoot": _COLUMN,
    "th": _CELL | {"scope"},
    "thead": _COLUMN,
    "time": {"datetime"},
    "tr": _COLUMN,
    "video": _PLAYING | {"poster", "playsinline"},
} | dict.fromkeys(_SHAPES, _DRAWING)
TAGS = (_ATTRIBUTES.keys() - {"*"}) | {
    *("abbr", "acronym", "address", "article", "aside", "b", "bdi", "bdo", "big", "br", "caption"),
    *("center", "cite", "code", "data", "dd", "dfn", "dl", "dt", "em", "figcaption", "figure"),
    *("footer", "h1", "h2", "h3", "h4", "h5", "h6", "header", "hgroup", "i", "kbd", "mark", "nav"),
    *("p", "pre", "rp", "rt", "rtc", "ruby", "s", "samp", "section", "small", "span", "strike"),
    *("strong", "sub", "summary", "sup", "tt", "u", "ul", "var", "wbr"),
}
_SCHEMES = {
    *("bitcoin", "data", "ftp", "ftps", "geo", "http", "https", "im", "irc", "ircs", "magnet"),
    *("mailto", "mms", "mx", "news", "nntp", "openpgp4fpr", "sip", "sms", "smsto", "ssh", "tel"),
    *("url", "webcal", "wtai", "xmpp"),
}
_PICTURE = re.compile(r"data:image/(?:png|jpeg|gif|webp|avif)[;,]")
# A browser hides what is inside a bar, so one that is left open would hide the rest of the note.
_OPEN_BAR = re.compile(
    r'<(progress|meter)(?![\w-])(?:"[^"]{0,200}"|[^<>"]){0,200}>(?![^<]*</\1)', re.IGNORECASE
)


def sanitise(html: str, relink: Callable[[str], str] | None = None) -> str:
    """`relink` gives the new form of each relative address."""
    cleaner = Cleaner(
        tags=TAGS,
        clean_content_tags={"script", "style", "iframe", "noscript", "textarea", "title"},
        attributes=_ATTRIBUTES,
        generic_attribute_prefixes={"aria-"},
        attribute_filter=_kept_value,
        url_schemes=_SCHEMES,
        url_relative=relink,
        link_rel=None,
    )
    return cleaner.clean(_OPEN_BAR.sub(r"\g<0></\1>", html))


def _kept_value(tag: str, name: str, value: str) -> str | None:
    if name == "class" and "qmr-" in value:
        # The site's scripts find their own elements by these.
        return " ".join(word for word in value.split() if not word.startswith("qmr-"))
    if (tag, name) == ("input", "type"):
        return value if value in ("checkbox", "radio") else None
    if name in ("href", "src", "poster", "cite"):
        # Browsers skip spaces and control characters in a scheme.
        address = re.sub(r"[\0- ]", "", value).lower()
        if address.startswith(("data:", "javascript:", "vbscript:")):
            return value if tag == "img" and _PICTURE.match(address) else None
    return value
