kind: rule
name: Stacking and Teamwork
aliases:
  - stacking
  - teamwork
  - helping
  - assist
  - combining Qualities
  - multiple Qualities
  - overlapping Qualities
  - adding Qualities together
keywords: [aid another, help action, cooperate, work together, group check, gang up, flanking,
  two skills, combine bonuses, team up, join forces, support, attack together, lend a hand,
  do bonuses stack, combined effort, pool modifiers, joint roll, combo attack, everyone pushes,
  synergy, maximum bonus, lift together]
source: pages 7, 11, 23
summary: >-
  Add the modifiers of every Quality that applies, Weaknesses included. A team adds everyone's, and
  whoever has the highest Initiative rolls once.
topic: Tasks
description: |
  - The GM decides which Qualities apply: see [[Penumbra]].
  - A Weakness that bears on the task adds its −2.
  - There is no cap on the total. [[Upshifts and Downshifts|Shifts]] go on afterwards.
  - Characters who join forces make a single roll, thrown by the one first in [[Initiative]].

  **Example.** You shoulder a door with Expert Strong, and a friend joins in with Good Brawling. One
  of you rolls 2d6+6.
