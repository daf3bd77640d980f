kind: place
name: Scata
keywords: [Scottish, highlands, haunted, scotland, kilts, ghosts, slavic, russian]
source: pages 46, 49, 55
summary: A gloomy north-eastern land of forests, farms and far too many spirits.
type: region
within: Ludor
hexes: ["1403-1404", "1503-1504", "1602-1604", "1702-1705", "1802-1805", "1903-1904"]
terrain: forest
description: |
  Dark forest, marsh, moor and hill, under long winters. Big families live on lone farms and seldom
  see a town.

  - **Where:** The north-east, with the [[Norwast]] between it and [[Valharia]].
  - **People:** Dour and obstinate. Lowlanders grow crops and have the towns. Highlanders herd, wear
    the skirt-like kirta, carry big weapons and grumble about lowlanders.
  - **Rule:** The Zar-Riy, from [[Dun Corv]].
  - **Trouble:** Spirits, from helpful to soul-eating; the bad ones are *boganoi*, and a job for the
    [[Zar-Riy's Bogateers|Bogateers]]. Every farm is rigged with offerings and traps, so guests
    should not wander after dark. The Auld Plaid Worm, a one-off [[creatures/dragon|dragon]], is
    said to breathe bagpipe noise.
