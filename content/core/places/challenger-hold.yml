kind: place
name: Challenger Hold
keywords: [ruins, dungeon, lost world, dinosaurs, cavemen, mushrooms, fallen dwarfhold,
  deserted mine]
source: page 42
summary: An abandoned dwarf city in the Messy Mountains, overrun from below.
type: settlement
within: Dwarfholds
hexes: ["1708"]
description: |
  The [[races/dwarf|dwarves]] of this hold in the [[Messy Mountains]] broke through into somewhere
  they should have left shut, and moved out. The present tenants are:

  - huge meat-eating reptiles;
  - shaggy humanoids with spears;
  - a great deal of fungus, whose spores put you to sleep.
