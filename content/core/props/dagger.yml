kind: prop
name: Dagger
aliases:
  - Killian's Dagger
keywords: [knife, dirk, stiletto, shiv]
source: page 66
summary: Killian Blackstar's dagger, which adds +2 whenever it is fought with.
rank: Good
type: bonus
found_in:
  - Shrine of Azanüt
description: |
  A good blade, though not a magical one. [[Killian Blackstar]] will use it if it comes to a fight,
  and so may whoever takes it from him.
