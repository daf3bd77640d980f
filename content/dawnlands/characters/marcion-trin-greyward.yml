kind: character
name: Marcion Trin Greyward
aliases:
  - Marcion
  - Marcion of Greyward
  - Marcion Blackcloak
source: "The Wards of the Orthocracy: Greyward, 5 March 2012"
summary: High priest of the Black Vermin Gods, boss of Greyward and the second power in Kaddish.
characteristics:
  STR: 12
  CON: 13
  DEX: 11
  SIZ: 8
  INT: 17
  POW: 14
  CHA: 16
hit_points: 11
magic_points: 14
damage_modifier: "+0"
movement: 15
skills:
  Athletics: 23
  Close Combat: 73
  Craft: 27
  Culture (Kaddish): 54
  Deception: 78
  Dodge: 21
  Driving: 28
  Engineering: 27
  Healing: 27
  Influence: 100
  Language (Kaddish): 90
  Mechanisms: 28
  Natural Lore: 27
  Perception: 56
  Performance: 26
  Persistence: 50
  Ranged Combat: 28
  Religion (Black Vermin Cult): 100
  Resilience: 51
  Riding: 25
  Sailing: 28
  Streetwise: 100
  Trade: 27
  Unarmed: 23
battle_magic:
  # Attack
  - Demoralise
  - Disruption
  - Fanaticism
  - Slow
  # Defence
  - Countermagic
  - Dispel Magic
  - Heal
  - Protection
  # Spirits
  - Call Spirit
  - Drive Out Spirit
  - Spirit Shield
  # Senses
  - Detect Enemy
  - Detect Magic
  - Light
  - Second Sight
  # Improvement
  - Create Magic Point Store
  - Enhance Dodge
  - Enhance (Perception)
  - Enhance Skill (Influence)
  - Vigour
divine_magic:
  - All common spells
  - Berserk
  - Call Elemental
  - Fear
  - Shield
cults:
  - cult: Cult of the Black Vermin Gods
    rank: priest
found_in: [Greyward]
description: |
  Marcion the Beggar vanished into the sewers as a boy. Ten years on he climbed out, swathed in
  black, with news of the [[Black Vermin Gods]]. Those who laughed were eaten by centipedes and
  spiders.

  He named himself an orthocrat, packed the [[College of the Righteous]] with converts, and
  sacrificed the heads of the [[Guilds of Greyward|guilds]]. Their successors gave him the ward's
  name for helping to break the North Canal Work Riots, five years ago. Next comes [[Cassius]].

  He has all of his cult's divine magic. His movement is the usual human 15 m; by
  [[Movement by DEX and SIZ]] it would be 9.5 m.
errata: |
  The blog prints 12 hit points. By its own rule they are the mean of CON and SIZ, rounded up: CON
  13 and SIZ 8 give 10.5, so 11 is right. See [[Derived Figures]].
