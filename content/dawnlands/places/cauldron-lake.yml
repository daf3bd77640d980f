kind: place
name: Cauldron Lake
aliases:
  - Lake of the Godfish
source: "Places to Go: The Cauldron, 16 March 2012"
summary: Fresh water with no outflow, no name of its own and a godfish in it.
type: water
within: The Cauldron
hexes: [1410, 1510]
terrain: water
description: |
  Whatever drinks here risks leaving in the service of the [[Godfish]].
