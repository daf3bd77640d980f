kind: rule
name: Ranks
aliases:
  - Master Chart
  - PDQ Master Chart
  - target number
  - TN
  - modifier
  - MOD
  - difficulty
  - Difficulty Rank
keywords: [DC, difficulty class, set a difficulty, ladder, bonus for a rank, easy, hard, rating,
  difficulty table, how hard, what to beat, number needed, skill levels, tiers, adjective scale,
  rank bonus, moderate difficulty]
source: pages 6, 8
summary: >-
  Poor −2, Average 0, Good +2, Expert +4, Master +6. As difficulties, their target numbers are 5, 7,
  9, 11 and 13.
topic: Tasks
charts:
  - master-chart
description: |
  One ladder measures both people and problems.

  - As a [[Qualities|Quality]], a rank gives a **modifier** (MOD), which you add to 2d6.
  - As a difficulty, it gives a **target number** (TN), which you must match or beat. It is always
    the modifier plus 7.
  - With no fitting Quality, you are Average.
  - No Quality goes above Master, though [[Upshifts and Downshifts|Upshifts]] and
    [[Ridiculous Difficulties|difficulties]] can.

  A few abilities add their target number to a roll in place of their modifier. At Good, that is +9
  and not +2.
