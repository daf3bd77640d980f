kind: prop
name: Fast Horse
keywords: [steed, racehorse, swift mount]
source: page 28
summary: Adds +2 whenever a horse's speed matters.
rank: Good
type: bonus
description: |
  One of the book's examples of a Bonus [[Props|Prop]]. See also [[Range and Movement]] and
  [[Companions in Conflict]].
