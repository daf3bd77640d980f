kind: place
name: The Cauldron
source: "Places to Go: The Cauldron, 16 March 2012"
summary: A hot, foggy chasm, on average over 500 m deep, full of rainforest, monsters and red glass.
type: region
within: The Dawnlands
map: Cauldron and Hinterland
hexes: [1107, 1108, 1208, 1209, 1308-1311, 1409-1412, 1509-1511, 1610, 1611, 1710]
terrain: forest
description: |
  A trench left by a vanished sea, and named for the fog that boils out of it. The [[Skywater]]
  falls in at the south end. The best way down is the [[Broad Track]], and the next best the
  [[Northern Track]].

  Red glass brings in fortune hunters and people working for [[Jarek the Snake]]. They share the
  wet, dim floor with beasts of the Great Forest and strays from the [[Hill of Release]].
errata: |
  The blog leaves the sites in the chasm unnamed, apart from the [[Skywater]]. The other names are
  ours.
