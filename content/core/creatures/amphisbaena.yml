kind: creature
name: Amphisbaena
aliases: [Amphisbena, Two-headed Lizard]
tags: [monster]
source: page 54
summary: A talking lizard with a venomous head at each end; it eats ants, not people.
found_in: [Orthedia]
strengths:
  - quality: Expert [+4] Two-headed
    note: Two minds share one body. Adds to bites, on one target or several, and against surprise.
  - Good [+2] Agility
  - Good [+2] Survival
  - Expert [+4] Fast Runner
  - quality: Expert [+4] Arcane Resistance* (cold)
    note: >-
      Ignores everyday cold. Against a cold attack it adds its target number, not its modifier,
      and any damage is taken as Failure Ranks.
  - quality: Good [+2] Regeneration
    note: Regains Damage Ranks equal to its modifier as each round ends (1 at Average).
  - quality: Good [+2] Poisonous Bite
    note: A bite that lands earns a second attack, resisted by toughness, for ordinary damage.
  - Good [+2] Night Vision
weaknesses:
  - quality: Poor [-2] Split Personality
    note: Applies when it has a hard choice to make.
moves:
  - name: Bite
    use: attack
    qualities: [Two-headed]
  - name: Venom
    use: attack
    qualities: [Poisonous Bite]
    note: After a bite lands; against toughness.
  - name: Dodge
    use: defence
    qualities: [Agility]
  - name: Against cold
    use: defence
    qualities: [Arcane Resistance]
    note: Takes only Failure Ranks.
description: |
  A calf-sized reptile of [[Orthedia]] with two fronts and no back. Each head thinks and talks for
  itself, and on the whole they get on. It has glowing eyes, horns if male, and four chicken's feet
  that carry it equally fast either way, so that nobody can prove it is retreating.

  It fights only in self-defence. Folk say that its skin keeps off chills and stiff joints, and it
  does keep out the cold. They also say that a halved one joins up again, which is going too far.
