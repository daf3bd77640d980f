kind: place
name: Pizzle Bay
keywords: [longships, whalers, sea raiders, harpoons, fjord]
source: page 47
summary: The Valharian bay whose tribes build boats for raiding and whaling.
type: water
within: Valharia
hexes: ["0403", "0503"]
terrain: water
description: |
  The tribes here make passable boats, and take them along the [[Western Sea]] coast in search of
  anything large to spear or anywhere to raid.
