kind: place
name: Leopard Statue
source: "Places to Go: The Wastes, 18 March 2012"
summary: A leopard in grey stone, with about a thousand undead gathered round it.
type: landmark
within: The Wastes
hexes: [0709]
terrain: waste
description: |
  Nobody can say why the ancient Hazilua made it, or what the [[Dead of the Wastes]] see in it.
