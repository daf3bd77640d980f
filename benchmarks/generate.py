"""A large pack of legal, cross-linked entries of about 1.3 KB each. One seed, one pack."""

import random
import re
import textwrap
from collections.abc import Callable
from pathlib import Path

from qmr_build.model.names import slug
from qmr_build.shipped import SHIPPED

SHARES = {
    "creature": 55,
    "place": 12,
    "spell": 10,
    "god": 6,
    "organisation": 6,
    "character": 6,
    "prop": 5,
}

_ONSETS = "b br d dr f g gl gr h j k kr l m n p qu r s sk sn st t th v w z".split()  # noqa: SIM905
_RHYMES = "a ag al an ar e el en er i ib il in o ob og ol or u ug um ur y".split()  # noqa: SIM905
_SKILLS = ("Stealth", "Riding", "Climbing", "Fencing", "Brawling", "Herbalist", "Swimming", "Theft")
_TRAITS = (*_SKILLS, "Strong", "Agile", "Hardy", "Flight", "Claws", "Tough Hide", "Night Vision")
_RANKS = ("Good [+2]", "Good [+2]", "Expert [+4]", "Master [+6]")


def generate(root: Path, count: int, seed: int = 1) -> list[Path]:
    """Write the project at `root`, and give its entries' files."""
    world, pack = _World(count, seed), root / "content" / "big"
    files = {pack / "pack.yml": "kind: pack\nname: Big Book\nformat: 1\n"}
    for kind, names in world.names.items():
        files |= {
            pack / f"{kind}s" / f"{slug(name)}.yml": world.entry(kind, name) for name in names
        }
    for path, text in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
    return list(files)[1:]


class _World:
    def __init__(self, count: int, seed: int) -> None:
        self.dice = random.Random(seed)
        # Real words at their real frequencies, so that the text compresses as prose does.
        files = sorted((SHIPPED / "content" / "core").glob("[cpor]*/*.yml"))
        text = " ".join(file.read_text("utf-8").partition("description:")[2] for file in files)
        self.words = re.findall(r"\b[a-z]{2,}\b", text)
        self.long_words = sorted({word for word in self.words if 3 < len(word) < 10})
        self.taken: set[str] = set()
        self.names: dict[str, list[str]] = {kind: [] for kind in SHARES}
        kinds = [kind for kind, share in SHARES.items() for _ in range(share)]
        for number in range(count):
            self.names[kinds[number * 37 % 100]].append(self.name())
        self.everything = [name for names in self.names.values() for name in names]

    def name(self) -> str:
        while True:
            coined = "".join(self.pick(_ONSETS) + self.pick(_RHYMES) for _ in range(2))
            name = f"{self.pick(self.long_words)} {coined}".title()
            if name not in self.taken:
                self.taken.add(name)
                return name

    def pick(self, choices: list[str] | tuple[str, ...]) -> str:
        return self.dice.choice(choices)

    def sentence(self, length: int, links: int = 0) -> str:
        words = self.dice.choices(self.words, k=length)
        for _ in range(links):
            words.insert(self.dice.randrange(1, length), f"[[{self.pick(self.everything)}]]")
        return f"{words[0].capitalize()} {' '.join(words[1:])}."

    def entry(self, kind: str, name: str) -> str:
        own: Callable[[], list[str]] = getattr(self, kind)
        alias = [f"aliases: [{self.name()}]"] if self.dice.random() < 0.25 else []
        lines = [f"kind: {kind}", f"name: {name}", *alias, f"summary: {self.sentence(12)}", *own()]
        head = "\n".join([*lines, "description: |", ""])
        sentences = [self.sentence(14, links=n % 3 == 0) for n in range((1300 - len(head)) // 88)]
        # As in the shipped packs, a quarter of descriptions have Markdown beyond links.
        if self.dice.random() < 0.25:
            sentences[1] = f"**{self.pick(self.long_words).title()}:** {sentences[1]}"
        return head + textwrap.indent(textwrap.fill(" ".join(sentences), 96), "  ") + "\n"

    def creature(self) -> list[str]:
        traits, size = (
            self.dice.sample(_TRAITS, self.dice.randint(4, 7)),
            self.pick(("Small", "Large")),
        )
        return [
            f"tags: [{self.pick(('animal', 'undead', 'monster', 'humanoid'))}]",
            f"found_in: [{self.pick(self.names['place'])}, {self.pick(self.names['place'])}]",
            "strengths:",
            *(f"  - {self.pick(_RANKS)} {trait}" for trait in (size, "Predator", *traits[1:])),
            f"  - quality: {self.pick(_RANKS)} {traits[0]}",
            f"    note: {self.sentence(10)}",
            f"weaknesses:\n  - Poor [-2] {size}\n  - Poor [-2] Stupid",
            "moves:",
            f"  - name: Bite\n    use: attack\n    qualities: [Predator, {traits[1]}]",
            f"  - name: Dodge\n    use: defence\n    qualities: [{traits[2]}, Poor {size}]",
        ]

    def place(self) -> list[str]:
        return ["type: settlement", f"within: {self.pick(('Kadink', 'Scata', 'Logrin', 'Ludor'))}"]

    def spell(self) -> list[str]:
        return ["tradition: miracle", f"god: {self.pick(self.names['god'])}"]

    def god(self) -> list[str]:
        domains = ", ".join(self.dice.sample(self.long_words, 2))
        return [
            f"estate: {self.pick(('Wild', 'Hearth', 'College', 'Sanctum'))}",
            f"domains: [{domains}]",
        ]

    def organisation(self) -> list[str]:
        return [
            f"type: {self.pick(('guild', 'martial'))}",
            f"base: {self.pick(self.names['place'])}",
        ]

    def character(self) -> list[str]:
        return [
            "race: Human\nlevel: 2\nvirtue: Patient\nvice: Nosy",
            f"favour: {{{self.pick(self.names['god'])}: 1}}",
            "strengths:",
            f"  - 'Good [+2] Homeland: {self.pick(self.names['place'])}'",
            f"  - 'Good [+2] Organisation: {self.pick(self.names['organisation'])}'",
            "  - Good [+2] Jolly\n  - Expert [+4] Strong",
            *(f"  - Good [+2] {skill}" for skill in self.dice.sample(_SKILLS, 5)),
            "weaknesses:\n  - Poor [-2] Vain",
        ]

    def prop(self) -> list[str]:
        return ["rank: Good", "type: plot point", f"holds: {self.pick(self.names['spell'])}"]
