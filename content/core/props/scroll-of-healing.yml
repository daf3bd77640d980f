kind: prop
name: Scroll of Healing
aliases:
  - Healing Scroll
keywords: [cure wounds, health scroll, healing parchment]
source: page 66
summary: Restores 4 ranks of damage, once.
rank: Expert
type: one-shot
arcane: true
holds: Healing
found_in:
  - Shrine of Azanüt
description: |
  An optional find in the shrine's library, for a party that needs it. It restores ranks equal to
  its modifier, so 4 for this one; an Average copy would restore 1. Like all magical
  [[Recovery|healing]], it works at once, even mid-scene.
errata: |
  The book gives it no type. We make it a One-Shot, as scrolls are under [[Enchanting]].
