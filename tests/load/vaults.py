"""Makes vaults that combine marks, places, slips and nesting. It uses nothing of the compiler.

Each word that the GM means to hide is like `hush12x`, and each that the players should read is like
`open13x`. So any output can be judged by looking for words.
"""

import json
import re
from itertools import count
from textwrap import indent

HUSH, OPEN = re.compile(r"hush\d+x", re.IGNORECASE), re.compile(r"open\d+x")

COMMENTS = ["%%{}%%", "%% {} %%", "<!-- {} -->", "<!--{}-->"]
LONG_COMMENTS = ["%%\n{}\n\n{}\n%%", "<!--\n{}\n\n{}\n-->"]
CALLOUT_TYPES = ["secret", "Secret", "GM", "gm-only", "private", "secert", "dm", "secrets"]
PARTS = [
    "> [!TYPE] {}",
    "> [!TYPE]- {}\n> {}\n>\n> {}",
    ">[!TYPE]\n>{}\n{}",
    "> [!TYPE]\n> {}\n\n> {}",
    "> [!TYPE]\n> > [!tip] {}\n> > {}\n>\n> {}",
    "> [!TYPE]\n> {}[^NAME]\n\n[^NAME]: {}\n\n    {}",
    "> [!TYPE]\n> [{}][NAME]\n\n[NAME]: https://example.org/WORD",
    "> [!note] GM only\n> {}",
    "```ad-TYPE\ntitle: {}\n\n{}\n```",
    "~~~~ad-TYPE\n{}\n\n```\n{}\n```\n\n{}\n~~~~",
    "!!! TYPE\n    {}\n\n    {}",
    "**Secret:** {}",
    "Damp. GM note: {}\n{}",
    "Damp (GM: see {}) and cold.",
    "%% GM start %%\n{}\n\n{}\n%% GM end %%",
    "- GM notes: {}",
    '<div class="secret">\n\nWORD\n\n</div>',
    "### For the GM\n\n{}\n\n{}\n\n### Onward",
]
NESTS = [
    lambda text: indent(text, "> ", lambda _: True),
    lambda text: "> [!tip] Look\n" + indent(text, "> ", lambda _: True),
    lambda text: "- Item\n\n" + indent(text, "  "),
    lambda text: "1. Item\n" + indent(text, "\t"),
    lambda text: f"{_fence(text)}ad-note\n{text}\n{_fence(text)}",
]
SLIPS = ["A stray ` here", "It`s odd", "```\nnever closed", "<!-- open", "~~~"]
MARKS = [
    *("secret: true", "Secret: YES", "private: true", "draft: true", "publish: false"),
    *("share: false", "dg-publish: false", "secert: true", "secret: WORD did it", "secret:true"),
    *("tags: [npc, secret]", "tags: #secret", "tags:\n  - #GM", "Tags: private/plots"),
    *("secret: true\ntitle: WORD: act one", "secret: true\npublish: false"),
]
FOLDER_MARKS = [it for it in MARKS if "secret" in it.lower() or "private" in it]


def _fence(text):
    return "`" * (1 + max([2, *map(len, re.findall("`+", text))]))


class Writer:
    """Writes as a GM would, and with `slips` makes the mistakes that leave a text in doubt."""

    def __init__(self, random, *, slips):
        self.random, self.slips, self._numbers = random, slips, count()

    def word(self, sort):
        return f"{sort}{next(self._numbers)}x"

    def hush(self):
        """Something secret, often with a fault that a log might quote."""
        forms = ["{}", "{}", "The {} did it.", "[[{}]]", "![[{}.png]]", "<{}>", "**{}** `a`"]
        return self.random.choice(forms).format(self.word("hush"))

    def filled(self, form):
        form = form.replace("TYPE", self.random.choice(CALLOUT_TYPES))
        form = form.replace("NAME", self.word("name")).replace("WORD", self.word("hush"))
        return form.format(*(self.hush() for _ in range(form.count("{}"))))

    def line(self, sort):
        before = self.random.choice(["", "", "`code` ", *["` ", "It`s "] * self.slips])
        after = self.random.choice(["", "", " and `code`", " [[Nobody]]"])
        comment = self.filled(self.random.choice(COMMENTS)) * (self.random.random() < 0.6)
        return f"{self.word(sort)} {before}{comment} {self.word(sort)}{after}"

    def text(self, sort):
        # Two stray `%%` would make a comment that no reader could tell from a meant one.
        blocks, slips = [], [*SLIPS, self.random.choice(["50%% off", "%%"])] * self.slips
        for _ in range(self.random.randint(1, 4)):
            part = self.filled(self.random.choice(PARTS + LONG_COMMENTS))
            for nest in self.random.choices(NESTS, k=self.random.choice([0, 0, 1, 1, 2])):
                part = nest(part)
            slip = [self.random.choice(slips)] if slips and self.random.random() < 0.3 else []
            slips = [it for it in slips if it not in slip or "%%" not in it]
            blocks += [self.line(sort), *slip, part]
        return "\n\n".join([*blocks, self.line(sort)])

    def note(self, sort, *, kind, mark=""):
        """A Markdown file. `mark` is a property, or a tag for its text."""
        summary = f"summary: {json.dumps(self.line(sort))}"
        own = "kind: place" if kind else f"true_identity: {self.word('hush')}"
        fields = [own, summary, f"gm_notes: {json.dumps(self.hush())}"]
        in_text = mark if mark.startswith(("#", "%%")) else ""
        fields += [self.filled(mark)] if mark and not in_text else []
        self.random.shuffle(fields)
        front = "---\n" + "\n".join(fields) + "\n---\n"
        is_displaced = mark == "secret: true" and self.random.random() < 0.3
        return f"{'# Title' * is_displaced}\n{front}{in_text}\n\n{self.text(sort)}\n".lstrip()

    def entry(self, sort, name, mark=""):
        fields = {
            "keywords": json.dumps([self.line(sort)]),
            "description": "|\n" + indent(self.text(sort).replace("\t", "    "), "  "),
            "gm_notes": json.dumps(self.hush()),
        }
        rest = "".join(f"{name}: {it}\n" for name, it in fields.items())
        return f"kind: place\nname: {name}\n{mark}\n{rest}"

    def vault(self):
        """Files by their paths. The name of one that is hidden is a secret too."""
        files = {}
        for _ in range(self.random.randint(2, 5)):
            top = self.random.choice(["pages", "pages/Fen", "content/tuesday"])
            kind, how = top.startswith("content"), self.random.choice("ppymmfs")
            name, hidden = self.word("Page"), self.word("Hush")
            if how == "p":
                files[f"{top}/{name}.md"] = self.note("open", kind=kind)
            elif how == "y":
                mark = self.random.choice(["secret: true", "tags: [gm]", "private: yes"])
                files[f"content/tuesday/{name}.yml"] = self.entry("open", name)
                files[f"content/tuesday/{hidden}.yml"] = self.entry("hush", hidden, mark)
            elif how == "m":
                marks = [it for it in MARKS if self.slips or not (kind and _is_broken(it))]
                mark = self.random.choice([*marks, "#secret", "#GM/plots", "%% #private %%"])
                files[f"{top}/{hidden}.md"] = self.note("hush", kind=kind, mark=mark)
            elif how == "f":
                own = self.random.choice(["/index", "/README", f"/{hidden.lower()}", ""])
                mark = self.random.choice(FOLDER_MARKS)
                files[f"{top}/{hidden}{own}.md"] = self.note("hush", kind=False, mark=mark)
                files[f"{top}/{hidden}/Deep/{self.word('Hush')}.md"] = self.note("hush", kind=kind)
            else:
                files[f"content/secrets/{hidden}.md"] = self.note("hush", kind=kind)
        return {name: self.saved(text) for name, text in files.items()}

    def saved(self, text):
        encoding = self.random.choice(["utf-8", "utf-8", "utf-8-sig", "utf-16"])
        return text.replace("\n", self.random.choice(["\n", "\r\n"])).encode(encoding)


def _is_broken(mark):
    return mark == "secret:true" or "act one" in mark
