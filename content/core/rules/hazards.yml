kind: rule
name: Hazards
aliases:
  - trap rules
  - environmental hazards
  - designing traps
keywords: [build a trap, spot a trap, disarm, snare, obstacle, conditions, status effects, stunned,
  blinded, disease, notice a trap, detect, trigger, avoid, poison needle, trap damage, tripwire,
  booby trap, pressure plate, pitfall, quicksand, search for traps, disable device, restrained,
  entangled, trapped chest, dart trap]
source: page 61
summary: >-
  Give a trap or danger a rank, and roll fitting Qualities against its target number. Failure brings
  damage equal to the shortfall, a condition, or both.
topic: Running a Game
charts:
  - master-chart
description: |
  The [[Casting|Magic Effects Table]] can help in choosing a rank. Settle the consequences in
  advance, and aim for a scare and an escape.

  - **Damage** may be Damage or Failure Ranks: see [[Environmental Damage]].
  - A **condition**, such as being blinded or stuck, blocks some actions for a while or sets a
    target number for getting free.
  - For more detail, give the hazard **Qualities of its own**, which apply singly or together. See
    the [[Spiked Pit Trap]].
  - If the story needs it to work, skip the roll and pay each victim a
    [[Fortune Points|Fortune Point]], as with [[Sleeping Gas]]. This takes a trusting table.
