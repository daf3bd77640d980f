kind: place
name: Northern Track
source: "Places to Go: The Cauldron, 16 March 2012"
summary: The second easiest way down into the Cauldron.
type: landmark
within: Northern Canyon
hexes: [1107]
terrain: forest
