kind: place
name: Eater's Hut
source: "Places to Go: The Wastes, 18 March 2012"
summary: The small hut from which Eater-of-Corpses roams the plains.
type: landmark
within: The Wastes
hexes: [1013]
terrain: waste
description: |
  [[Eater-of-Corpses]] is often out.
