kind: spell
name: Healing
aliases: [Heal]
keywords: [cure wounds, lay on hands, restore health, mend injuries, patch up, close wounds,
  cleric heals]
tags: [healing]
source: page 66, as a scroll
summary: "The Scroll of Healing's effect: restores its modifier in Ranks, or 1 at Average."
description: |
  It restores 1 Rank at Average, 2 at Good, 4 at Expert and 6 at Master. Like all magical aid to
  [[Recovery|recovery]] it works at once, so it can be used in the middle of a scene.

  An Expert scroll of it may be found in [[The Little Shrine of Doom]].
errata: |
  The book has no such spell, only a [[Scroll of Healing]]. We have named the scroll's effect, so
  that a character can learn it if the GM agrees.
