kind: organisation
name: Logrin Navy
aliases:
  - Logrian Navy
  - Navy of Logrin
keywords: [warships, sailors, armada, admiral, naval, marines, seamen]
source: pages 44–45
summary: The strongest fleet in the Western Sea.
type: martial
base: Logrin
suggests:
  - For sailors, ship handling, climbing and swimming
  - For officers, ship handling and leadership
  - Weapon training and Wealth, if well born
description: |
  Well-built ships, armed with ballistas, that guard the trade routes of [[Logrin]] in the
  [[Western Sea]] and sometimes go exploring. Most officers come from the upper class. A lucky
  captain has a Ship's Magus from the [[Chartered Magi of Logrin|Chartered Magi]] to point out the
  flaws in the plan.
