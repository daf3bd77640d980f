kind: place
name: Black Eagle Camp
source: "Places to Go: The Cauldron, 16 March 2012"
summary: A hunting camp of 30 to 50 elves, gnolls and humans, at the head of a trail into the Cauldron.
type: settlement
within: The Cauldron
hexes: [1412]
terrain: forest
description: |
  The [[Black Eagle Tribe]] hunt and scavenge from here, and turn back idiots who want to go down.
