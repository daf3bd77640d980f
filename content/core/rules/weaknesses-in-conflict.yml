kind: rule
name: Weaknesses in Conflict
aliases:
  - weakness damage
  - extra damage
keywords: [vulnerability, exploit a weakness, flaw in combat, weak spot, Weakness triggers,
  Weakness is hit, achilles heel, vulnerable to, susceptible, sore spot, hit a nerve, soft spot,
  target their flaw, play on fears, push their buttons]
source: page 22
summary: >-
  The first time you are hit in a conflict that touches your Weakness, take 2 extra Damage Ranks. It
  happens only that once.
topic: Damage
description: |
  - The Weakness must bear on this kind of [[Conflict]].
  - A [[Story Hooks|Story Hook]] that comes of it should be stronger than usual.
  - A Strength that has been [[Damage and Failure Ranks|damaged]] down to Poor is not a Weakness,
    and triggers nothing.

  **Example.** With Poor Bruises Easily, you lose the first exchange of a sword fight by 1 and
  take 3. Later hits do only their margin.
