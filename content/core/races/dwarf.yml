kind: race
name: Dwarf
aliases: [Dwarves, Dwarven, Dwarvish]
keywords: [playable, underground, miner, stone folk, genderless, stocky, mountain folk]
tags: [humanoid]
source: pages 15–16
summary: A tough, heavy, sexless crafter carved from stone, who needs no light to get about.
found_in: [Dwarfholds, Murklemere]
strengths:
  - name: Born of Stone
    use: mod
    note: Withstanding nearly any bodily harm or hardship.
  - name: Mineral Affinity
    use: mod
    note: Anything helped by a feel for stone, metal or gems, from crafts to navigating tunnels.
  - name: Mental Focus
    use: mod
    note: Keeping your mind on a long piece of thinking.
  - name: Endurance
    use: downshift
    note: >-
      [[Shrugging Off|Shrug off]] all the Damage or Failure Ranks from one action. It works on most
      kinds of harm.
  - name: Darksense
    use: innate
    note: Sense your surroundings by heat and vibration to about 50 feet, with no light at all.
  - name: Sexless
    use: innate
    note: Romantic approaches have no effect on you whatever.
weaknesses:
  - name: Dense
    use: mod
    note: Jumping, floating, squeezing through gaps, and whatever else suits the light and supple.
  - name: Sexless
    use: mod
    note: Making sense of what goes on between the sexes, from courtship to parenthood.
  - name: Weight
    use: innate
    note: >-
      You weigh 200 to 300 lb, some one and a half humans. Weak floors notice, and so does anyone
      who has to drag you.
description: |
  Dwarves are commissioned, not born. The two Provosts of each of the [[Dwarfholds]] carve them
  from minerals, and the finished piece comes alive: full-grown at four or five feet, apprenticed
  at about three years, and good for some two hundred.

  They are level-headed equals who like crafts, trade and logic puzzles. Their name for drunken
  brawling is undeserved.

  A dwarf takes Good [+2] Dwarf and Poor [-2] Dwarf: see [[Racial Qualities]].
