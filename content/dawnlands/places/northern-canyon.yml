kind: place
name: Northern Canyon
source: "Places to Go: The Cauldron, 16 March 2012"
summary: The north end of the Cauldron, where you will most likely meet the Rust Spider.
type: region
within: The Cauldron
hexes: [1107, 1108, 1208, 1209]
terrain: forest
description: |
  The [[Northern Track]] comes down into the [[Rust Spider]]'s range.
