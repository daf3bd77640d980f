"""A small campaign with a cover, a portrait, a session and a plot."""

from PIL import Image

_ENTRIES = """
kind: creature
name: Bogle
summary: It moves the marker poles.
extends: Goblin
picture: {file: face.png, alt: A green face}
---
kind: party
name: The Lot
members: [Shard]
picture: {file: reeds.png, alt: Reeds at dusk}
---
kind: session
name: A Wet Night
date: 2027-01-05
summary: Odo rowed us over.
steps: [{situation: The Empty Nets, step: The eels leave}]
---
kind: situation
name: The Empty Nets
was: The weirs were kept.
now: They are opened at night.
will_be: There will be no eels.
steps: [The eels leave, The village floods]
"""


def picture(file, colour):
    file.parent.mkdir(parents=True, exist_ok=True)
    Image.new("RGB", (60, 40), colour).save(file)


def pictured_campaign(folder):
    folder.write("mkdocs.yml", "site_name: The Fens\n")
    folder.write("content/fens/pack.yml", "kind: pack\nname: Fens\n")
    folder.write("content/fens/all.yml", _ENTRIES)
    for name, colour in ("face", "green"), ("reeds", "orange"):
        picture(folder.root / f"content/fens/{name}.png", colour)
    return folder
