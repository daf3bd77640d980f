kind: place
name: Polliver
keywords: [starting village, hamlet, marsh village, starter town]
source: page 64
summary: A small swampside village, where The Little Shrine of Doom begins.
type: settlement
within: Kadink
description: |
  An inn, a general store and some wary [[creatures/villager|villagers]]. One of them,
  [[Erlik Vandacott]], has just been marched into the swamp by armed men in black. The best guide
  left is [[Beebo]], which is not saying much.

  [[The Little Shrine of Doom]] suggests [[Kadink]], but the village can be moved to any swamp and
  renamed.
