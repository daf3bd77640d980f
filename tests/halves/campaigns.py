"""Makes campaigns with every sort of secret, and then changes what is public in them.

A word like `hush12x` is for the GM alone, and one like `later13x` is secret until it is revealed.
The changes are made to the real files, and use nothing of the compiler but `qmr reveal`.
"""

import re
from itertools import count

import yaml
from PIL import Image

from tests.halves.phone import reveal
from tests.helpers import PACK
from tests.picture_making import saved

LISTS = ("scenes", "strengths", "moves", "pins", "relations", "pictures")
LINKS = [
    *("[[{}|him]]", "[[{}|him]]", "[[{}#Plans|the plan]]", "![[{}]]", "![[{}#Plans]]"),
    *("[her](<{}>)", "[her](<{}> 'A title')", "![her](<{}>)"),
]
RANKS = ("Good", "Expert", "Master")


class Campaign:
    def __init__(self, folder, random):
        self.folder, self.random, self._numbers = folder, random, count(1)
        self.secrets = [f"Later{self.number()}x" for _ in range(9)]
        """The names of the entries and notes that can still be revealed."""
        self._targets = [*self.secrets, "Nobody"]
        self._unwritten = ["Unwritten"]
        folder.write("mkdocs.yml", "docs_dir: pages")
        folder.write("content/secrets/pack.yml", f"{PACK}requires: [tuesday]\n{self.ruling(0)}")
        folder.add("pack.yml", f"{PACK}requires: []\n{self.ruling(4)}")
        self._write_public_pack()
        self._write_secret_pack()
        self._write_notes()

    def number(self):
        return next(self._numbers)

    def words(self, sort, many=5):
        return " ".join(f"{sort}{self.number()}x" for _ in range(many))

    def some(self, make, least=0):
        return [make() for _ in range(self.random.randint(least, 3))]

    def maybe(self, **fields):
        return {name: it for name, it in fields.items() if it and self.random.random() < 0.7}

    def ruling(self, secret):
        reason = self.words("later", 1)
        return f"rulings: [{{entry: {self.secrets[secret]}, allow: broken-link, reason: {reason}}}]"

    def picture(self, top):
        number = self.number()
        image = Image.new("RGB", (2, 2), (number % 256, number // 256, 0))
        self.folder.write(f"{top}/hush{number}x.png", saved(image, "PNG"))
        return f"hush{number}x.png"

    def for_gm(self, top):
        name = self.random.choice(self.secrets[:4] if "secrets" in top else ["Fen"])
        forms = ["", f" [[{name}]]", " [[Unwritten|someone]]", "\n\n- a\u00a0b\n- 🐟"]
        forms += [f" [[secrets/creatures/{self.secrets[0].lower()}|it]]"] * ("secrets" in top)
        end = self.random.choice([*forms, None])
        return self.words("hush", 2) + (f" ![[{self.picture(top)}]]" if end is None else end)

    def item(self, field, sort, top, *, may_hide=True):
        """An item of a list. Only some parts of what is in a secret pack can stay behind."""
        is_secret = may_hide and field != "scenes" and self.random.random() < 0.4
        sort = "hush" if is_secret else sort
        name, note = self.words(sort, 1), self.words(sort)
        if field == "scenes":
            scene = {"name": name, "description": note}
            inner = may_hide and "secrets" not in top
            pictures = self.some(lambda: self.item("pictures", sort, top, may_hide=inner))
            return scene | self.maybe(pictures=pictures, gm_notes=may_hide and self.for_gm(top))
        if field == "pictures":
            item = {"file": self.picture(top), "alt": note}
        else:
            leads = {"to": "Eel Hunt", "scene": "The gate"}
            item = {
                "strengths": {"quality": f"Good {name}"} | self.maybe(note=note),
                "moves": {"name": name, "note": note},
                "pins": {"x": self.number() % 100, "y": 5.5, "label": note} | leads,
                "relations": {"with": "Fen", "stance": name, "note": note},
            }[field]
        return item | ({"secret": True} if is_secret else {})

    def entry(self, kind, name, sort, top, *, may_hide=True):
        def items(field):
            return self.some(lambda: self.item(field, sort, top, may_hide=may_hide), 1)

        own = {"creature": ("strengths", "moves"), "adventure": ("scenes",), "map": ("pins",)}
        fields = {"kind": kind, "name": name, "description": self.words(sort)}
        fields |= {it: items(it) for it in own.get(kind, ())}
        fields |= {"picture": self.picture(top)} if kind == "map" else {}
        return fields | self.maybe(
            pictures=items("pictures"),
            relations=items("relations"),
            gm_notes=may_hide and self.for_gm(top),
        )

    def note(self, sort, top, *, may_hide=True):
        def link():
            form = self.random.choice(LINKS)
            return f"{self.words(sort, 3)} {form.format(self.random.choice(self._targets))}"

        lines = [f"{it} {self.words(sort, 3)}" for it in self.some(link, 2)]
        lines = lines if may_hide and sort == "open" else self.some(lambda: self.words(sort), 2)
        lines += [f"## Plans\n\n{self.words(sort)} ![[{self.picture(top)}]]"]
        lines += self.some(lambda: f"> [!secret]\n> {self.words('hush')}") * may_hide
        return "\n\n".join(lines) + "\n"

    def write(self, path, entries):
        self.folder.write(path, yaml.safe_dump_all(entries, sort_keys=False).encode())

    def _write_public_pack(self):
        top = "content/tuesday"
        hunt = self.entry("adventure", "Eel Hunt", "open", top)
        hunt["scenes"].append({"name": "The gate"})
        plot = {"kind": "situation", "name": "Nets", "was": "A.", "now": "B.", "will_be": "C."}
        files = [
            [{"kind": "place", "name": "Fen"}],
            [hunt],
            [plot | {"steps": ["One", "Two", "Three"]}],
            [self.entry("creature", "Eel", "open", top)],
            [self.entry("map", "Weirs", "open", top)],
        ]
        for kind, name in zip(("creature", "adventure"), self.secrets[4:6], strict=True):
            mark = self.random.choice([{"secret": True}, {"tags": ["gm"]}, {"private": True}])
            self.random.choice(files).append(self.entry(kind, name, "later", top) | mark)
        for entries in files:
            self.write(self.new_path(), entries)

    def _write_secret_pack(self):
        top, kinds = "content/secrets", ("creature", "adventure", "map", "place")
        entries = [
            self.entry(kind, name, "later", top)
            for kind, name in zip(kinds, self.secrets, strict=False)
        ]
        pin = {"x": 1, "y": 2, "to": "Eel Hunt", "scene": "The gate"}
        entries += [
            {"kind": "map", "annotates": "Weirs", "pins": [pin]},
            {"kind": "creature", "annotates": "Eel", "strengths": [f"Good {self.words('hush', 1)}"]}
            | {"gm_notes": self.for_gm(top)},
            {"kind": "creature", "name": self.words("Hush", 1), "extends": "Eel"},
            self.session("hush"),
        ]
        self.random.shuffle(entries)
        self.write(f"{top}/first.yml", entries[:3])
        self.write(f"{top}/second.yml", entries[3:])

    def _write_notes(self):
        for name in self.secrets[6:8]:
            folder = self.random.choice(["", "Plots/"])
            text = self.note("later", "content/secrets")
            self.folder.write(f"content/secrets/{folder}{name}.md", text)
        mark = self.random.choice(["---\nsecret: true\n---\n", "#secret\n\n"])
        self.folder.write(f"pages/{self.secrets[8]}.md", mark + self.note("later", "pages"))
        for name in "Mill", "Places/Ford":
            self.folder.write(f"pages/{name}.md", self.note("open", "pages"))

    def session(self, sort):
        step = {"situation": "Nets", "step": self.random.choice(["One", "Two", "Three"])}
        date = f"2027-01-{self.random.randint(10, 28)}"
        return {"kind": "session", "name": self.words(sort, 1), "date": date, "steps": [step]}

    def new_path(self):
        return f"content/tuesday/{self.random.choice('adgmpt')}{self.number()}.yml"

    def change(self):
        """Makes one change that needs no new secret source."""
        changes = [self.add, self.move, self.edit_note, self.rename_note]
        self.random.choice(
            [*changes, *[self.edit] * 4, *[self.edit_list] * 4, *[self.reveal] * 3]
        )()

    def reveal(self):
        if self.secrets:
            reveal(self.folder, self.secrets.pop(self.random.randrange(len(self.secrets))))

    def add(self):
        kind = self.random.choice(["creature", "adventure", "place", "session"])
        name = self._unwritten.pop() if self._unwritten else self.words("Open", 1)
        if kind == "session":
            entry = self.session("open")
        else:
            entry = self.entry(kind, name, "open", "content/tuesday", may_hide=False)
        self.write(self.new_path(), [entry])
        self.folder.write(
            f"pages/{self.words('Open', 1)}.md", self.note("open", "pages", may_hide=False)
        )

    def move(self):
        """Reorders entries. A secret one stays after the public one that shares its file."""
        self.random.choice(self._files()).rename(self.folder.root / self.new_path())

    def edit(self):
        path, entries, entry = self._public_entry()
        if self.random.random() < 0.5:
            entry["description"] = self.words("open")
        else:
            entry["former_ids"] = [*entry.get("former_ids", ()), entry["name"]]
            entry["name"] = self.words("Open", 1)
        self.write(path, entries)

    def edit_list(self):
        """Adds, moves, renames or edits an item. A secret one stays after the item before it."""
        path, entries, entry = self._public_entry(LISTS)
        field = self.random.choice([it for it in LISTS if it in entry])
        first, *runs = _runs(entry[field])
        how, item = self.random.randrange(4), self.random.choice(runs)[0] if runs else None
        if how == 0 or not item:
            new = self.item(field, "open", "content/tuesday", may_hide=False)
            runs.insert(self.random.randint(0, len(runs)), [new])
        elif how == 1:
            self.random.shuffle(runs)
        elif how == 2:
            self._rename(item)
        else:
            text = next((it for it in ("description", "note", "alt", "label") if it in item), None)
            item |= {text: f"{item[text]} {self.words('open', 1)}"} if text else {}
        entry[field] = [it for run in (first, *runs) for it in run]
        self.write(path, entries)

    def _rename(self, item):
        if "quality" in item:
            item["quality"] = f"{self.random.choice(RANKS)} {item['quality'].split()[1]}"
        elif "x" in item:
            item["x"] = self.number() % 100
        elif "file" in item:
            item["file"] = self.picture("content/tuesday")
        elif item.get("name") != "The gate":
            item["name" if "name" in item else "stance"] = self.words("open", 1)

    def edit_note(self):
        path = self._public_note()
        text = path.read_text("utf-8")
        match self.random.randrange(4):
            case 0:
                text = f"{self.words('open')} [[Nobody|him]] {self.words('open')}\n\n{text}"
            case 1:
                text = text.replace("|him]]", "|that man]]", 1)
            case 2 if words := re.findall(r"open\d+x", text):
                text = text.replace(self.random.choice(words), self.words("open", 2))
            case _:
                lines, heading, rest = text.partition("\n\n## Plans")
                text = "\n\n".join(reversed(lines.split("\n\n"))) + heading + rest
        path.write_text(text, "utf-8")

    def rename_note(self):
        path = self._public_note()
        path.rename(path.with_stem(self.words("Open", 1)))

    def _files(self):
        files = sorted((self.folder.root / "content/tuesday").rglob("*.yml"))
        return [it for it in files if it.name != "pack.yml"]

    def _public_entry(self, having=("name",)):
        found = []
        for path in self._files():
            entries = list(yaml.safe_load_all(path.read_bytes()))
            public = (it for it in entries if it["name"] not in self.secrets)
            found += [(path, entries, it) for it in public if it.keys() & set(having)]
        return self.random.choice(found)

    def _public_note(self):
        notes = sorted((self.folder.root / "pages").rglob("*.md"))
        return self.random.choice([it for it in notes if it.stem not in self.secrets])


def _runs(items):
    """Cuts a list before each public item."""
    runs = [[]]
    for item in items:
        runs += [] if item.get("secret") else [[]]
        runs[-1].append(item)
    return runs
