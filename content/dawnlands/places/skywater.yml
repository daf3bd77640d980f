kind: place
name: Skywater
source: "Places to Go: The Cauldron, 16 March 2012"
summary: The great waterfall at the Cauldron's south end.
type: water
within: The Cauldron
