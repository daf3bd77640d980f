"""Revealing loses nothing and leaks nothing, or else changes nothing."""

import json
import re
import tempfile
from itertools import count
from pathlib import Path

from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from tests.helpers import PACK, Folder, tree
from tests.strategies import seeded

NAMES = ["Weir", "Mill", "Flood"]
WORD = re.compile(r"(?:open|hidden|remark)\d+x")


@st.composite
def entries(draw):
    """Each passage is a word that says whether it may be read, and each comment is a `remark`."""
    numbers = count()

    def word(sort):
        return f"{sort}{next(numbers)}x"

    def comment(sort):
        return draw(st.sampled_from(["", f"  # {word(sort)} remark{next(numbers)}x"]))

    def passage(name, sort, margin=""):
        text = word(sort) + draw(
            st.sampled_from(["", "", f" %%{word('hidden')}%%", " [[Fen]]", " [[Fen]]", " [[Mill]]"])
        )
        forms = [
            f'{name}: "{text} # {word(sort)}"{comment(sort)}',
            f"{name}: {text}{comment(sort)}",
            f"{name}: |{comment(sort)}\n{margin}  {text}\n\n{margin}  # {word(sort)}",
            f"{name}: >-\n{margin}    {text}\n{margin}    {word(sort)}\n",
        ]
        return draw(st.sampled_from(forms))

    def items(name, make):
        margin, is_flow = draw(st.sampled_from(["", "  "])), draw(st.booleans())
        made = [make() for _ in range(draw(st.integers(1, 3)))]
        if is_flow:
            gap = draw(st.sampled_from([" ", "\n  "]))
            return (
                f"{name}: [{gap}" + f",{gap}".join(f"{{{', '.join(it)}}}" for it, _ in made) + "]"
            )
        rows = (f"\n{margin}- " + f"\n{margin}  ".join(it) + comment(sort) for it, sort in made)
        return f"{name}:" + "".join(rows)

    def relation():
        sort = draw(st.sampled_from(["open", "hidden"]))
        fields = ["with: Fen", f"stance: {word(sort)}", f"secret: {sort == 'hidden'}"]
        return draw(st.permutations(fields)), sort

    def scene():
        notes = [f"gm_notes: {word('hidden')}"] * draw(st.booleans())
        fields = draw(st.permutations([f"name: {word('open')}", *notes]))
        return fields, "hidden" if fields[-1] in notes else "open"

    documents = []
    for name in NAMES:
        optional = [
            passage("summary", "open"),
            passage(draw(st.sampled_from(["gm_notes", "GM notes"])), "hidden"),
            f"secret: true{comment('open')}",
            items("relations", relation),
            items("scenes", scene),
        ]
        fields = ["kind: adventure", f"name: {name}{comment('open')}"]
        fields += [it for it in optional if draw(st.integers(0, 3))]
        documents.append("\n".join(draw(st.permutations(fields))) + "\n")
    return documents


def words_in(files):
    texts = (it.decode(json.detect_encoding(it)) for it in files)
    return set(WORD.findall(" ".join(texts)))


@settings(seeded, phases=[Phase.generate])
@given(
    entries(),
    st.lists(st.sampled_from(NAMES), min_size=1, unique=True),
    st.sampled_from(["one file", "yml", "md"]),
    st.sampled_from(["\n", "\r\n"]),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
)
def test_nothing_is_lost_or_leaked(documents, names, layout, newline, encoding):
    with tempfile.TemporaryDirectory() as root:
        project = Folder(Path(root))
        project.add("pack.yml", PACK + "requires: []")
        project.add("fen.yml", "kind: place\nname: Fen")
        project.write("content/secrets/pack.yml", PACK + "requires: [tuesday]\nsecret: true")
        files = {
            "one file": {"all.yml": "---\n".join(documents)},
            "yml": {f"{n}.yml": it for n, it in enumerate(documents)},
            "md": {
                f"{n}.md": f"---\n{it}---\nopen90{n}x %%hidden90{n}x%%\n"
                + ("" if "\nGM" in f"\n{it}".replace("gm_", "GM") else f"\n> [!gm] hidden91{n}x")
                for n, it in enumerate(documents)
            },
        }[layout]
        for name, text in files.items():
            project.write(f"content/secrets/{name}", text.replace("\n", newline).encode(encoding))

        def edition(*options):
            return set(WORD.findall(project.qmr("export", *options).stdout))

        before, told = tree(project.root), edition("--gm")
        assert project.verdicts() == []
        result = project.qmr("reveal", *names)
        after = tree(project.root)
        if result.exit_code:
            assert "refers to Mill, which is still secret" in result.output
            assert "Mill" not in names
            assert after == before
            return
        assert project.verdicts() == []
        assert edition("--gm") == told
        assert words_in(after.values()) == words_in(before.values())
        public = words_in(it for name, it in after.items() if "secrets" not in name)
        assert not [it for it in public if "hidden" in it]
        written = WORD.findall("".join(documents[NAMES.index(it)] for it in names))
        assert {it for it in written if "open" in it} & told <= edition()
