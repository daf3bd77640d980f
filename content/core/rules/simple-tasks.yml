kind: rule
name: Simple Tasks
aliases:
  - simple situation
  - automatic success
  - no roll
keywords: [take 10, auto succeed, routine, trivial, easy task, skip the roll, passive check,
  when to roll, need to roll, no check needed, auto pass, just say yes, handwave, diceless, gimme,
  no-brainer, take 20]
source: page 10
summary: >-
  If your Quality's rank is higher than the task's difficulty, you succeed without rolling. If it is
  equal or lower, roll.
topic: Tasks
description: |
  Use this when the job is clear, nothing is interfering, or dice would only slow things down.

  - The GM picks a difficulty [[Ranks|rank]] and compares it with your most fitting Quality
    (Average, if none fits).
  - An equal or higher difficulty makes it [[Complicated Tasks|complicated]]. Someone resisting
    makes it a [[Conflict]].
  - An Upshift bought with a [[Fortune Points|Fortune Point]] can lift you far enough to skip the
    roll.

  **Example.** A Good Locksmith opens Poor and Average locks just by saying so, and rolls for a Good
  one.
errata: |
  Where Qualities stack or are shifted, this reference's dice compare their total with the task.
  Improbable and Impossible tasks are always rolled.
