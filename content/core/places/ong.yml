kind: place
name: Ong
keywords: [factories, manufacturing, mass production, industrial city]
source: page 47
summary: A Tek Wei island almost wholly covered by a city of workshops.
type: settlement
within: Tek Wei
hexes: ["2015"]
terrain: town
description: |
  The island and the city share a name and, by now, very nearly an outline. Every street is full of
  workshops, and the sheer quantity that they turn out is famous far beyond [[Tek Wei]].
