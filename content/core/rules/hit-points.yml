kind: rule
name: Hit Points
aliases:
  - HP
  - health
  - damage capacity
  - durability
keywords: [life total, how much damage can be taken, wounds total, vitality, calculate, maximum,
  how many hits, survive, tougher, max hp, starting hp, hit dice, health bar, hp per level,
  monster hp, hp left, squishy, health pool]
source: pages 20, 61
summary: >-
  Each Strength soaks ranks on its way down to Poor: Average 1, Good 2, Expert 3, Master 4. The
  total is your hit points; one more zeroes you out.
topic: Damage
description: |
  The game has no separate pool: this is just a count of the [[Damage and Failure Ranks|damage]]
  that a sheet can hold.

  - Weaknesses are Poor already, and add nothing. Nor do [[Props]].
  - A new character has 11–16, and gains 2–4 with each [[Levelling Up|level]].
  - Breadth is sturdier than depth. Two Good Qualities soak 4, and one Expert, for the same price,
    soaks 3.
  - Powers start at Average, so spellcasters are on the brittle side.

  **Example.** [[Jefferson the Barbarian]] has six Good Strengths and one Expert, for 15. The
  sixteenth rank [[Zeroing Out|zeroes him out]].
errata: |
  The book quotes hit points without saying how to count them. We count the ranks that bring every
  Strength down to Poor, and leave out the final one that zeroes you. That gives the book's own
  11–16 at level 1.

  Where a creature has a slot for the GM to fill ("pick one", or a couple of magic Qualities), we
  count the slot only if the book gives it a rank.
