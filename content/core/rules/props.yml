kind: rule
name: Props
aliases:
  - loot
  - treasure
  - Bonus Prop
  - One-Shot
  - Plot Point
  - Slow Burn
  - consumables
keywords: [item types, charges, uses, single use, once per session, expendable, magic item,
  use a scroll, drink a potion, wand, lose an item, keep an item, magic weapon bonus, used up,
  found item, looted weapon, limited uses, depleted, disposable item, shared loot, party item,
  lend an item, quest item, usage die]
source: pages 9, 28, 35
summary: >-
  Props are loot. Bonus always applies; One-Shot works once; Plot Point, once a session; Slow Burn
  gives an Upshift for each rank burned.
topic: Loot
description: |
  A Prop is a Quality that you carry but that is no part of you. It takes no damage for you (short
  of a [[Dramatic Exit]]), never recovers once used up, and can be taken away for good. The GM is
  encouraged to try.

  - **Bonus:** its rank is there all the time. Usually mundane.
  - **One-Shot:** adds its modifier, or works its magic, once.
  - **Plot Point:** once a session, indefinitely. Usually holds a power: see [[Enchanting]] for
    attuning to one.
  - **Slow Burn:** lose one rank for an [[Upshifts and Downshifts|Upshift]] on a fitting roll. It is
    gone once the Poor rank is used. It must be something you can use a little at a time.

  A party may hold a Prop in common, and whoever carries it can lend the benefit to a friend.

  On [[Levelling Up]], you may spend ranks to make a Prop into [[Gear]]. It then has only the
  Qualities and ranks that you have paid for.
errata: |
  The book has a Slow Burn Prop run out when its Poor rank is used. We count that as a use, so Poor
  gives one Upshift, Average two, Good three, Expert four and Master five.
