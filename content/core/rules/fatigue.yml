kind: rule
name: Fatigue
aliases:
  - fatigue check
  - fatigue roll
  - spell cost
  - mana
  - exhaustion
keywords: [tired, drain, spell slots, spells per day, spell points, run out of magic,
  how often to cast, cost of casting, spam spells, limit on casting, recharge, mp, out of spells,
  caster burnout, spell strain, cast again, unlimited casting, weary from casting, daily spells]
source: pages 30–31, 33
summary: >-
  After each spell, roll 2d6 plus its modifier against the target number of the rank you cast at.
  Fail, or roll double 1, and take 1 Failure Rank.
topic: Magic
description: |
  This is a separate roll from [[Casting]], and is always rolled, however easy it looks.

  - Other Qualities may help: endurance for [[Thaumaturgy]], and will or calm for [[Mysticism]].
    They must differ from those that helped to cast. Only priests are excepted: the same social
    Quality serves them for both rolls.
  - The [[Damage and Failure Ranks|Failure Rank]] goes on any Quality you like.
  - [[Undercasting]] lowers the target number. [[Enchanting]] tires you with no check, and so does
    [[Overcasting]] when the spell works or goes awry.
  - [[Miracles]] and [[Blessings]] roll [[Favour]] in place of the spell's modifier, and a failure
    costs 1 Favour in place of the Failure Rank.

  **Example.** You cast a Good spell at full rank, and have Good Hardy. Roll 2d6+4 against 9.
errata: |
  The book calls an unaided check at full rank a 50/50 chance. It is kinder than that: you need 7 or
  more on the dice, which comes up 21 times in 36, or about 58%. A double 1 fails whatever your
  modifiers.
