kind: rule
name: Range and Movement
aliases:
  - range
  - movement
  - distance
  - speed
  - movement rate
  - ranged attack
keywords: [how far, move, run, walk, reach, bow range, shoot, throw, missile, zones, feet, metres,
  close the distance, out of range, long range, point blank, sprint, dash, range bands, adjacent,
  how close, move and attack, crossbow range, engage, disengage, run away, outrun]
source: page 19
summary: >-
  Near is up to 1 yard, Middling 3, Far 60, and Too Far beyond. Optionally, move 4 yards plus your
  modifiers each Turn.
topic: Conflict
description: |
  Distances are loose, and the yards are only for those who want them.

  - **Near:** within arm's reach.
  - **Middling:** close enough to rush in and strike.
  - **Far:** needs something thrown or shot.
  - **Too Far:** out of range.

  The GM can judge movement by eye, or ask for a [[Complicated Tasks|roll]] with a speed Quality.
  For a fixed rate, add the modifiers of all the Qualities involved to 4 yards. Half is covered on
  your action and half during your reactions.

  **Example.** With Expert Sprinter you cover 8 yards a Turn: 4 as you act, and 4 as you react.
errata: |
  "Near" is 1 yard here, but 10 yards on the Magic Effects Table. We use the table's figure for
  [[Casting|spells]] and this one for everything else.
