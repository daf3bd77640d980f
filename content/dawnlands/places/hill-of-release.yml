kind: place
name: Hill of Release
source: "Places to Go: The Hill of Release, 15 March 2012"
summary: Where the soulforgers turn loose the monsters that they have finished with.
type: landmark
within: The Dawnlands
map: Cauldron and Hinterland
hexes: [0701]
terrain: hills
description: |
  A modest hill with release pits and the [[Impregnable Tower]]; the closest hill fort is about a
  day's march north. The [[Soulforgers]] make a party of each release. Only the heart of the Molten
  Womb and the ruined Cities of Night have more monsters than the country round about, and the
  surplus drifts to [[The Cauldron|the Cauldron]] and the [[Labyrinth of the Sklen]].
