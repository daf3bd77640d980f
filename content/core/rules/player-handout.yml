kind: rule
name: Player Handout
aliases:
  - handout
  - quick start
  - getting started
  - new players
keywords: [beginner, introduction, primer, overview, basics, explain the game, how to play,
  cheat sheet, rules summary, printout, never played, teach the game, newbie, elevator pitch,
  setting summary, onboarding]
source: page 5
summary: What a new player needs to know of the world, its peoples and the dice, on one page.
topic: Running a Game
description: |
  You are a **quester**: someone who goes where sensible people do not, for fame, power and above
  all cash. The world is [[Median]] and the continent [[Ludor]]. Magic and monsters are plentiful,
  and machines are not.

  **The rules.** Everything about you is a [[Qualities|Quality]]. Roll two six-sided dice, and add
  the Qualities that fit. Bring a spare die or two.

  **Gods and organisations** are past counting, and the group invents those that it needs. Please a
  god to gain [[rules/favour|Favour]], which anyone can call on for small help and priests for
  [[Miracles]]. Annoy one to lose it. [[Joining Organisations|Organisations]] train you, and have
  plans of their own.

  | People | In short |
  |---|---|
  | [[races/human\|Humans]] | Numerous and passionate, with no special gifts or flaws |
  | [[races/elf\|Elves]] | Immortal, flawless and bored into bad habits |
  | [[races/dwarf\|Dwarves]] | Tough, sexless crafters, carved from stone |
  | [[races/orc\|Orcs]] | Brawny tribal survivors, made as a cure for elves |
  | [[races/hobling\|Hoblings]] | Little hungry rodent folk, forever in and out of scrapes |

  | Place | In short |
  |---|---|
  | [[Ar-Karap]] | Desert, nomads and the city of [[Veribah]] |
  | [[Arrganarr]] | Rocks and evil, trading through [[Shiny Gate]] |
  | [[Dwarfholds]] | Cities inside mountains |
  | [[Helongor]] | Eastern grassland, under the Weasel Riders |
  | [[Kadink]] | Western swamps, spies and traders |
  | [[Ko-Sha]] | The biggest city anywhere |
  | [[League of Groth]] | Dark, arty, fashionable city-states |
  | [[Logrin]] | An island with a class system and a navy |
  | [[Murklemere]] | The great lake, and its odd wildlife |
  | [[Norwast]] | Northern ice, where nobody can live |
  | [[Orthedia]] | Knights, castles and wooded hills |
  | [[Plains of Plap]] | Grass, on which things drop |
  | [[Plunder Port]] | A pirate haven turned market town |
  | [[Scata]] | Glum forests, glum people, strange beasts |
  | [[The Snaggles]] | Badlands and prospectors |
  | [[Tek Wei]] | The Amber Empire, where nothing is done simply |
  | [[Valharia]] | Frozen mountains and barbarians |
  | [[Wochilat]] | An old civilisation of the southern plains and jungle |
  | [[Yrisiriel Forest]] | Elves live there, so nobody visits |

  Next, see [[Character Creation]], or borrow one of the [[Sample Party]].
