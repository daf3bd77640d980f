kind: place
name: Hermit's Haunt
source: "Places to Go: The Cauldron, 16 March 2012"
summary: The Cauldron's easternmost hex, home of a man who knows where the red glass is.
type: landmark
within: The Cauldron
hexes: [1710]
terrain: forest
description: |
  The [[Mad Hermit]] will act as a guide, on one condition.
