kind: spell
name: Cobra Fingers
keywords: [paralyse, touch, stun, hold person, nerve strike, pressure points, paralysis, immobilise,
  snake strike, nerve pinch]
tags: [attack]
source: page 51
summary: After an unarmed hit, the victim must resist this Quality or be paralysed.
tradition: mysticism
description: |
  First land an unarmed strike. It upsets the victim's "key", and one who then fails to resist this
  Quality is paralysed. [[Shard]] knows the trick.
errata: >-
  The book does not say how long the paralysis lasts. The Time column of the Magic Effects Table is
  the natural guide.
