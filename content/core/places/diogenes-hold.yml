kind: place
name: Diogenes Hold
source: page 42
summary: A large and thoroughly typical dwarf city in the Knuckle Mountains.
type: settlement
within: Dwarfholds
description: |
  If you need a [[Dwarfholds|Dwarfhold]] in working order, use this one, under the
  [[Knuckle Mountains]]. The [[races/dwarf|dwarves]] divide their time between excellent workshops
  and the lounge, where the next machine or expedition is planned through a haze of cigar smoke.
