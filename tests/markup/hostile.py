"""Generated HTML that tries to run in a reader's browser."""

WRAPPERS = [
    *("p", "div", "b", "i", "a", "span", "ul", "li", "h2", "pre", "blockquote", "details", "font"),
    *("video", "label", "form", "button", "object", "x-eel", "script", "style", "iframe"),
    *("noscript", "textarea", "title", "template", "xmp", "noembed", "svg", "circle"),
]
EMPTY = ["img", "br", "hr", "input", "source", "area", "meta", "base", "link", "embed"]
TANGLED = [
    *("table", "tr", "td", "caption", "col", "select", "option", "math", "math><mtext"),
    *("math><mglyph", "math><annotation-xml"),
    *("foreignObject", "desc", "g", "use", "plaintext", "body", "frameset"),
]
NAMES = [
    *("href", "href", "src", "src", "poster", "cite", "xlink:href", "srcdoc", "action", "style"),
    *("onerror", "onLoad", "class", "class", "id", "title", "type", "alt", "data-feature"),
    *("aria-label", "viewbox", "encoding", "open", "colspan"),
]
VALUES = [
    *("javascript:go()", " JaVa&#9;script:go()", "java\nscript&colon;go()", "\x01javascript:go()"),
    *("vbscript:go", "data:text/html,go()", "data:image/png;base64,AA", "data:image/svg+xml,go()"),
    *("https://example.org/a?b&c", "https://", "http://a b/", "HTTP://[::1]:80", "http://a:b/"),
    *("mailto:a@example.org", "obsidian://open", "//example.org", "a.md", "../a/#b", "", "go()"),
    *("qmr-search wide", "checkbox", "text/html", "a&nbsp;&quot;<b>", "é\u2028"),
    *("</style><img src onerror=go()>", "</noscript><img src onerror=go()>", "--><script>"),
]
TEXTS = ["Eel", " ", "\n", "a < b", "&amp;&lt;&notit;", "&#0;&#xd800;", "\xa0é", '"', "]]>", ">"]
SCRAPS = ["<!--", "-->", "<!-->", "<![CDATA[", "<?x", "<!DOCTYPE a>", "</", "<", "\0", "<a b='"]


def hostile_html(random, *, tidy):
    """If it is `tidy`, each element is closed in its turn. Otherwise anything may come anywhere."""
    if tidy:
        return "".join(_element(random, 3) for _ in range(3))
    tags = [*WRAPPERS, *EMPTY, *TANGLED, *TANGLED]
    makers = [
        *[lambda: _start(random, random.choice(tags))] * 4,
        lambda: f"</{random.choice(tags).rpartition('<')[2]}>",
        lambda: random.choice(TEXTS),
        lambda: random.choice([*TEXTS, *SCRAPS]),
    ]
    return "".join(random.choice(makers)() for _ in range(random.randint(1, 14)))


def _element(random, depth):
    if not depth or random.random() < 0.3:
        return random.choice([random.choice(TEXTS), _start(random, random.choice(EMPTY))])
    tag = random.choice(WRAPPERS)
    inside = "".join(_element(random, depth - 1) for _ in range(random.randint(0, 3)))
    return f"{_start(random, tag)}{inside}</{tag}>"


def _start(random, tag):
    names = random.choices(NAMES, k=random.choice([0, 1, 2, 5]))
    return f"<{tag}" + "".join(f' {it}="{random.choice(VALUES)}"' for it in names) + ">"
