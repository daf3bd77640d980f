kind: place
name: Labyrinth of the Sklen
aliases:
  - Sklen Labyrinth
source: "Places to Go: The Labyrinth of the Sklen, 16 March 2012"
summary: Kilometres of beetle-dug tunnels, with a shaman's treasure moving ever further down.
type: landmark
within: The Dawnlands
map: Cauldron and Hinterland
hexes: [0410]
terrain: plain
description: |
  Long ago a shaman called up the [[Sklen|sklen]] to dig a hiding place for his loot. They have
  never stopped, and take the hoard with them as they go. Monsters from the [[Hill of Release]] have
  moved into the big round tunnels nearer the surface.
