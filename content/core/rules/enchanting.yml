kind: rule
name: Enchanting
aliases:
  - enchantment
  - Arcane items
  - magic items
  - making potions
  - crafting magic items
  - attunement
keywords: [make a magic weapon, magic sword, forge, craft, brew a potion, write a scroll,
  create a wand, imbue, artificer, alchemy, scribe a scroll, item creation, infuse, store a spell,
  inscribe runes, enchant armour, magic ring, bind a spell, plus one sword]
source: page 35
summary: >-
  Roll Enchant Object against 7 for a One-Shot item, 9 for a Bonus or 11 for a Plot Point. It takes
  a long ritual and always causes fatigue.
topic: Magic
description: |
  [[Enchant Object]] is a power of priests and magi, rarely of mystics, and mostly of people other
  than the player characters. The result has the lower of your rank in it and your rank in the spell
  embedded. Unless the magic is divine, the [[Fatigue]] is a Damage Rank and not a Failure Rank.

  - **One-Shot (Average).** Holds one use of a spell that you know. A set act releases it, such as
    drinking, reading or breaking the thing.
  - **Bonus (Good).** Permanently adds one rank of a Quality that is not a power, so a plain item
    becomes Good and a Good one Expert. Each Quality can be raised only once this way, so star it.
    The item now counts as enchanted, which some monsters will notice.
  - **Plot Point (Expert).** Holds a spell for repeated use: once a scene as a character item, or
    once a session as a [[Props|Prop]]. A user must attune to it (Good, target number 9) and meet
    any conditions that its maker set.

  Enchanting gives no free ranks. Magic added to your own [[Gear]] must be paid for with yours.
