kind: creature
name: Rat
keywords: [rodent, vermin, mouse, mice, sewer, pest, infestation, critter]
tags: [animal]
source: page 57
summary: A tiny, hardy scavenger that gnaws, hides and is hard to shoot.
found_in: [Ludor]
strengths:
  - Expert [+4] Small
  - Expert [+4] Scavenger
  - Good [+2] Gnawing
  - Good [+2] Sensitive Smell
weaknesses:
  - Poor [-2] Small
moves:
  - name: Bite
    use: attack
    qualities: [Gnawing]
  - name: Against blows
    use: defence
    qualities: [Scavenger, Poor Small]
    note: From larger foes.
  - name: Against missiles
    use: defence
    qualities: [Small, Scavenger]
  - name: Hide
    use: other
    qualities: [Small]
description: |
  Wherever the party is going, the rats got there first and are doing better. For a cellar full of
  them, use one set of stats with [[qualities/swarm|Swarm]] in place of Small.
