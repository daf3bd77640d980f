kind: hazard
name: Shrine Pit Trap
aliases:
  - Good Pit Trap
keywords: [false floor, hidden hole, pitfall, hatch]
source: page 65
summary: >-
  A trapdoor in the shrine's lower corridor: 9 to spot, to land unhurt or to climb out; 7 to edge
  past.
rank: Good
resisted_with: Perception to spot it; agility or toughness for the fall; climbing to get out
effect: Take Damage Ranks equal to the shortfall. Climbing out is another task against 9.
found_in:
  - Shrine of Azanüt
description: |
  A stretch of floor between the stairs and the library that swings open underfoot.

  - Only someone looking for traps may roll to spot it (Good, 9).
  - Anyone who knows where it is can sidle by along the wall (Average, 7).
