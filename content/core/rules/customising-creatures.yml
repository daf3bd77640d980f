kind: rule
name: Customising Creatures
aliases:
  - customizing creatures
  - converting monsters
  - conversion
  - making monsters
  - boss monster
keywords: [homebrew monster, tougher monster, stronger, elite, reskin, scale up, import, D&D,
  another system, design a monster, stat an NPC, create an NPC, villain stats, make a boss,
  modify a monster, buff a monster, nerf a monster, monster template, alpha, chieftain,
  variant monster, bbeg, custom stat block, weaker version]
source: page 52
summary: >-
  Printed creatures are typical specimens: add, drop or re-rank Qualities freely. To convert a
  monster, make Qualities of what matters and discard the rest.
topic: Creatures
description: |
  - Start a new beast from its [[Size]] and [[Creature Types|type]], then add what makes it
    memorable.
  - For a leader, add a Strength or remove a Weakness.
  - Every rank added is also more to whittle down: see [[Matching Challenges]].

  **Example.** The oldest [[Bear]] in the wood might gain Good Cunning and Poor One Eye. That is 2
  more [[Hit Points|hit points]], and a side to sneak up on.
