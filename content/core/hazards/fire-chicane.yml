kind: hazard
name: Fire Chicane
aliases:
  - Flame Trap
  - Fire Trap
keywords: [flamethrower, burning corridor, nozzles, methane]
source: page 66
summary: >-
  Jets of burning swamp gas across a passage: resist 11 to cross. A lever at the far end stops them.
rank: Expert
resisted_with: Toughness or flexibility
effect: Take Damage Ranks equal to the shortfall.
found_in:
  - Shrine of Azanüt
description: |
  Any weight on the middle half of the shrine's 30-foot hidden passage sets it off.

  - Noticing the whiff of marsh, or the little holes in the walls halfway along, is an Expert (11)
    task.
  - The jets come from each wall in turn. They leave about a foot clear at the floor, at the ceiling
    and by the opposite wall.
  - An alcove at the far end has a seat and a lever that turns the trap off, so one volunteer is
    enough.
