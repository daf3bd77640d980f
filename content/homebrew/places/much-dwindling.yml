kind: place
name: Much Dwindling
summary: A parish with one inn, one pump and three boundary stones.
within: Logrin
description: |
  Each Midsummer the villagers walk round the edge of the parish and hit the stones with sticks, so
  that everyone will remember where they are. It is the only holiday.

  It is the setting of [[Beating the Bounds]].
