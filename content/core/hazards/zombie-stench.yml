kind: hazard
name: Zombie Stench
aliases:
  - Zombie Decay
  - Zombie Smell
keywords: [stink, reek, nausea, rotting flesh, odour]
source: page 59
summary: On first getting close to zombies in a scene, resist their State of Decay (9).
rank: Good
resisted_with: Willpower or constitution
effect: Take Failure Ranks equal to the shortfall.
description: |
  The sight and smell of a [[Zombie]]'s State of Decay, faced as a close encounter begins. Roll once
  a scene, however many zombies there are.

  The GM may vary the rank with the vintage. Meeting riper ones later in the scene probably calls
  for a second roll.
errata: |
  The book does not say what failing costs. We use the usual shortfall, as Failure Ranks, since
  disgust wears off.
