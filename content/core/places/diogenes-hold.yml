kind: place
name: Diogenes Hold
keywords: [dwarven town, dwarf settlement, dwarf club, engineers]
source: page 42
summary: A large and thoroughly typical dwarf city in the Knuckle Mountains.
type: settlement
within: Dwarfholds
hexes: ["1004"]
description: |
  If you need a [[Dwarfholds|Dwarfhold]] in working order, use this one, under the
  [[Knuckle Mountains]]. It has good workshops, and [[races/dwarf|dwarves]] who care about
  engineering and exploration. To find one with a job to offer, follow the cigar smoke to the
  lounge.
