"""A campaign as data, and all that a contributor can do to it in a pull request."""

import copy
import io
import shutil

from ruamel.yaml import YAML

from qmr_build.model.names import slug

FREE = ["Good Homeland (Kadink)", "Good Organisation (Draymar's Dregs)", "Good Jolly"]


def character(name, *strengths, free=FREE, **fields):
    lists = {"strengths": [*free, *strengths], "weaknesses": ["Poor Vain"]}
    return {"kind": "character", "name": name, "race": "Human"} | lists | fields


class Campaign:
    """Packs by folder, each with its pack.yml and its entries by file name."""

    def __init__(self):
        self.marl = character("Marl", "Master Strong")
        self.ada = character(
            "Ada",
            *("Master Strong", "Expert Fencing", "Good Climbing", "Good Juggling"),
            free=[FREE[0], "Good Organisation (Lamplighters)", "Good Molefolk"],
            race="Molefolk",
            weaknesses=["Poor Molefolk", "Poor Shy"],
        )
        self.moles = {
            "kind": "race",
            "name": "Molefolk",
            "strengths": ["Digging"],
            "weaknesses": ["Luckless"],
        }
        self.guild = {
            "kind": "organisation",
            "name": "Lamplighters",
            "requires": [{"quality": "Climbing"}],
        }
        self.juggling = {"kind": "quality", "name": "Juggling"}
        self.rulings = [
            {"entry": "Brunna", "extra_ranks": 4, "reason": "She is coming."},
            {"entry": "Marl", "allow": "unknown-reference", "reason": "His homeland."},
            {"entry": "Ada", "quality": "Fencing", "starts_at": "Expert", "reason": "Born to it."},
            {"entry": "Ada", "extra_ranks": 1, "reason": "Pizza."},
        ]
        law = {"house_rules": {"starting_ranks": 6, "max_level": 2}, "rulings": self.rulings}
        self.pack = {"kind": "pack", "name": "Tuesday"} | law
        self.marl["props"] = ["Good Spear (Bonus)"]
        self.spear = {"kind": "prop", "name": "Spear", "summary": "Sharp.", "rank": "Good"}
        self.dog = {"kind": "creature", "name": "Dog", "strengths": ["Good Teeth"]}
        self.rex = {"kind": "creature", "name": "Rex", "extends": "Dog", "summary": "Loyal."}
        self.party = {"kind": "party", "name": "The Lot", "members": ["Ada", "Rex"]}
        entries = self.marl, self.ada, self.moles, self.guild, self.juggling
        entries += self.spear, self.dog, self.rex, self.party
        self.files = {f"{slug(it['name'])}.yml": [it] for it in entries}
        self.packs = {"tuesday": (self.pack, self.files)}
        self.others = {}
        self.styles = {}

    def add(self, entry, files=None):
        files = self.files if files is None else files
        files.setdefault(f"{slug(entry['name'])}-{len(files)}.yml", []).append(entry)

    def remove(self, entry):
        for _, files in self.packs.values():
            for entries in files.values():
                entries[:] = [it for it in entries if it is not entry]

    def new_pack(self, folder, **fields):
        first = next(name for name, (pack, _) in self.packs.items() if pack is self.pack)
        pack = {"kind": "pack", "name": folder.title(), "requires": [first]} | fields
        return self.packs.setdefault(folder, (pack, {}))[1]

    def save(self, project):
        for path in project.root.iterdir():
            if path.name != ".git":
                shutil.rmtree(path) if path.is_dir() else path.unlink()
        for folder, (pack, files) in self.packs.items():
            for name, entries in (files | {"pack.yml": [pack]}).items():
                project.write(f"content/{folder}/{name}", self.text(entries).encode())
        for name, text in self.others.items():
            project.write(name, text)

    def text(self, entries):
        yaml, out = YAML(typ="safe", pure=True), io.StringIO()
        yaml.default_flow_style, yaml.width = self.styles.get("flow", False), 4096
        yaml.dump_all(copy.deepcopy(entries), out)
        comment = self.styles.get("comment", "")
        ending = (f"  # {comment}" if comment else "") + self.styles.get("newline", "\n")
        return "".join(line + ending for line in out.getvalue().splitlines())
