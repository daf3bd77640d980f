kind: place
name: Grey Hill Quarry
source: "Places to Go: Grey Hill Quarry, 25 March 2012"
summary: Kaddish's limestone pit, worked by thousands of undead under about a hundred of the living.
type: landmark
within: The Dawnlands
map: Cauldron and Hinterland
hexes: [2002]
terrain: hills
description: |
  An open pit with dozens of galleries, which has fed the [[Orthocracy of Kaddish|Orthocracy]]'s
  appetite for concrete for more than four centuries. [[Linus Vortha Hassan]] manages it from a
  concrete keep on the summit. His guards, foremen and few gnostics go about in armed gangs for fear
  of the [[Quarry Labourer|labourers]], and nobody living enters the mine without his leave.

  In the lowest gallery lies the **Huthmankexir**, 4 m of rune-cut purple glass. It is dream made
  solid, and a door to the dream world. [[Dreamer-of-Darkness]] has found it.
