kind: creature
name: Goblin
keywords: [kobold, gremlin, goblinoid, hobgoblin, cannon fodder, weak monster]
tags: [humanoid]
source: page 56
summary: A small, green, cowardly thief with a club or spear, seldom met alone.
found_in: [Ludor]
strengths:
  - Good [+2] Small
  - Good [+2] Vicious
  - Good [+2] Survival
  - Good [+2] Sneak
  - Good [+2] Theft
weaknesses:
  - Poor [-2] Small
  - Poor [-2] Ugly
  - Poor [-2] Cowardly
moves:
  - name: Club or spear
    use: attack
    qualities: [Vicious]
  - name: Against blows
    use: defence
    qualities: [Vicious, Poor Small]
    note: From larger foes.
  - name: Against missiles
    use: defence
    qualities: [Small]
  - name: Sneak
    use: other
    qualities: [Small, Sneak]
description: |
  Goblins can hunt, but find it simpler to wait until somebody else has. They turn up all over
  [[Ludor]], often on the payroll of something bigger and nastier, which does not trouble to learn
  their names.

  For a leader, [[Customising Creatures|drop Cowardly and add Good Strong]].
