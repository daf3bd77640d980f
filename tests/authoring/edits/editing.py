"""Makes edits as a form would, and applies them to a project's files."""

from copy import deepcopy
from itertools import count

from qmr_build.authoring.edits.reading import is_prose, part_at, schema_of
from qmr_build.core import Core
from tests.helpers import tree

_ids = count(1)
WORDS = ("eel", "Mud: deep", "it's “wet”", "a, b", "#5 [x]", 'say "no"', "naïve", "{odd}", "no")


def new(kind, pictures=None, **after):
    edit = {"id": f"e{next(_ids)}", "action": "write", "name": "", "kind": kind, "pack": "tuesday"}
    return edit | {"target": "", "after": after, "pictures": pictures or {}}


def edit_of(folder, address, before=None, *, is_annotation=False, **changes):
    """A change to None takes a field away."""
    core = Core(str(folder.root))
    kind = core.fields(address).get("kind", "note")
    before = before or core.fields(address, is_annotation=is_annotation) or {}
    after = {name: it for name, it in (before | changes).items() if it is not None}
    own = {"target": address, "before": before, "after": after, "isAnnotation": is_annotation}
    return new(kind) | own


def action(name, address, kind="creature", **more):
    return {"id": f"e{next(_ids)}", "action": name, "kind": kind, "target": address, **more}


def file(path, text):
    return action("file", "", "", after={"path": path, "text": text})


def outcomes(folder, *edits, pictures=None):
    return list(Core(str(folder.root)).apply_edits(list(edits), pictures)["edits"].values())


def write_out(folder, files):
    for name, content in files.items():
        if content is None:
            (folder.root / name).unlink()
        else:
            folder.write(name, content)


def commit(folder, *edits, pictures=None):
    """Writes what the edits change. Applying them again must change nothing."""
    before = tree(folder.root)
    answer = Core(str(folder.root)).apply_edits(list(edits), pictures)
    assert tree(folder.root) == before
    assert answer["ok"], answer["edits"]
    write_out(folder, answer["files"])
    again = Core(str(folder.root)).apply_edits(list(edits), pictures)
    assert again["files"] == {}
    assert {it["state"] for it in again["edits"].values()} == {"present"}, again["edits"]
    return answer


def changed_at_random(random, fields, kind, *, keeps_rules):
    """With `keeps_rules`, it makes only changes that no check of a game objects to."""
    after, whole = deepcopy(fields), schema_of(kind)
    for _ in range(random.randint(1, 3)):
        owner, step, part = random.choice(list(_values(after, whole)))
        value, word = owner[step], random.choice(WORDS)
        if isinstance(value, str) and is_prose(part):
            owner[step] = _reworded(random, value, word)
        elif isinstance(value, list) and not keeps_rules:
            at = random.randrange(len(value))
            item = value.pop(at) if len(value) > 1 else deepcopy(value[at])
            if random.random() < 0.6:
                value.insert(random.randint(0, len(value)), item)
        elif step == "name" and owner is after:
            after["name"] += " Anew"
        elif isinstance(value, str) and "note" in part.get("properties", ()):
            owner[step] = {part["x-shorthand"]: value, "note": f"With {word}."}
        elif "note" in part.get("properties", ()):
            value["note"] = f"With {word}.\n\nAnd more."
        else:
            name = random.choice(["summary", "description", "keywords", "facts"])
            made = {"keywords": ["bog", word], "facts": {"Voice": word, "Sells": "eels"}}
            if name in after and random.random() < 0.5:
                del after[name]
            elif name in whole["properties"]:
                after[name] = made.get(name, f"About {word}.")
    return after


def _reworded(random, text, word):
    words = text.split(" ")
    plain = [at for at, it in enumerate(words) if it.isalpha() and "[" not in text]
    if plain and random.random() < 0.6:
        words[random.choice(plain)] = random.choice(["wetter", "very wet", "wet,\nand cold"])
        return " ".join(words)
    return random.choice([f"{text}\n\nAlso {word}.", f"First {word}.\n\n{text}"])


def _values(value, part):
    for step, it in value.items() if isinstance(value, dict) else enumerate(value):
        yield value, step, part_at(part, step)
        if isinstance(it, dict | list):
            yield from _values(it, part_at(part, step))
