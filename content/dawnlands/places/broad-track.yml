kind: place
name: Broad Track
source: "Places to Go: The Cauldron, 16 March 2012"
summary: The widest and gentlest way down into the Cauldron, with an inviting hut nearby.
type: landmark
within: The Cauldron
hexes: [1311]
terrain: forest
description: |
  Tired travellers will smell roast duck. See [[Predatory Hut]].
