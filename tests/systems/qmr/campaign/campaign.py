"""Sessions to test with, and what a browser gets of them."""

import json
import re

from tests.helpers import FIVE, sheet

MARL = sheet(*FIVE)
PARTY = "kind: party\nname: The Lot\nmembers: [Marl Tussock]\n"
NETS = """kind: situation
name: The Empty Nets
was: Calm.
now: Tense.
will_be: War.
steps:
  - The weir is emptied
  - {name: The boats are sold, when: In a week, description: "To a [[Goblin]]."}
  - The village floods
"""


def session(*changes, name="One", date="2027-01-05", **fields):
    """Each change is the inside of its braces, and is Marl's unless it says."""
    lines = ["kind: session", f"name: {name}", f"date: {date}"]
    lines += [f"{key}: {value}" for key, value in fields.items()]
    lines += ["changes:"]
    lines += [f"  - {{{'' if 'who:' in it else 'who: Marl Tussock, '}{it}}}" for it in changes]
    return "\n".join(lines) + "\n"


def level_up(level, *gained):
    return f"level_up: {{level: {level}, gained: [{', '.join(gained)}]}}"


def page(site, path):
    return (site / path / "index.html").read_text("utf-8")


def block_on(site, path):
    return json.loads(re.search(r"data-stat-block>(.*?)</script>", page(site, path))[1])
