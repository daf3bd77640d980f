kind: place
name: Ludor
aliases:
  - Middle Realms
  - Realms
keywords: [geography, atlas, gazetteer, countries]
source: pages 3, 5, 41–49
summary: The continent where the game is set, known to its inhabitants as the Middle Realms.
type: continent
within: Median
description: |
  The Realms are called Middle on the authority of the people who live in them.
  [[races/human|Humans]] are the majority, sharing the place with [[races/elf|elves]],
  [[races/dwarf|dwarves]], [[races/orc|orcs]] and [[races/hobling|hoblings]].

  | Heading | What is there |
  |---|---|
  | Far north | [[Valharia]], then eastwards the [[Norwast]] |
  | North-east | [[Scata]] |
  | North-west | [[Orthedia]], below the [[Knuckle Mountains]] |
  | West | [[Ko-Sha]], [[Kadink]] and, offshore, [[Logrin]] |
  | Centre | The [[League of Groth]] and [[Arrganarr]], with the [[Plains of Plap]] south of Groth |
  | East | [[Helongor]], past the [[Messy Mountains]] |
  | South-east | [[Tek Wei]] |
  | South | [[Ar-Karap]] inland, [[Wochilat]] at the tip |
  | South-west | [[The Snaggles]], the [[Godsmile Mountains]] and, offshore, [[Plunder Port]] |

  The dwarves also have their [[Dwarfholds]] and the elves have [[Yrisiriel Forest]]. The book's map
  is on page 40.
