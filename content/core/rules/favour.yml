kind: rule
name: Favour
aliases:
  - Favor
  - divine aid
  - Favour points
  - gaining Favour
  - losing Favour
  - piety
keywords: [standing with a god, please a god, offend a god, worship, devotion, faith, offering,
  sacrifice, reputation, lose Favour, earn Favour, good deeds, track Favour, divine approval, grace,
  karma, devout, tithe, donate to temple, god is pleased, daily rites, serve several gods,
  divine standing]
source: pages 31–33
summary: >-
  Favour runs from −10 to +10 with each god, usually starting at 0. Above 0 you can call for aid; at
  −2 or worse you risk retribution.
topic: Favour
description: |
  Keep a separate score for each god on the [[Roll of the Heavens]].

  - **Gaining it:** a small act in the god's sphere takes you to 1. More takes deeds of some note.
  - **Losing it:** offend the god seriously, or fail a [[Fatigue]] check when calling on them.
    Pleasing one god may annoy their enemies.
  - **Above 0:** anyone may ask for [[Blessings]], and priests for [[Miracles]].
  - **Below 0:** no aid at all until you make amends. See [[Retribution]].
  - **Past +10:** the excess may become a [[Marks|Mark]], or a first point with a friendly god.

  [[qualities/ordination|Ordination]] gives 2 Favour (its modifier) once, on top of any you have.
  Its rites then restore 1 a day, up to its modifier.
