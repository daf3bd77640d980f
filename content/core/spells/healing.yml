kind: spell
name: Healing
aliases: [Heal]
tags: [healing]
source: page 66
summary: Restores Ranks of damage equal to its modifier, or 1 at Average.
description: |
  It restores 1 Rank at Average, 2 at Good, 4 at Expert and 6 at Master. Like all magical aid to
  [[Recovery|recovery]] it works at once, so it can be used in the middle of a scene.

  An Expert scroll of it may be found in [[The Little Shrine of Doom]].
