kind: rule
name: Penumbra
aliases:
  - scope of a Quality
  - does it apply
  - relevant Quality
keywords: [which skill to use, Quality applies, covers, counts, too broad, too narrow,
  related skill, can i use, skill overlap, stretch a skill, justify a bonus, vague skill,
  catch-all skill, applicable, skill scope, would i know]
source: page 7
summary: >-
  If a Quality is at all relevant to a task or topic, it applies. The GM decides what is too broad
  or too narrow.
topic: Tasks
description: |
  A Quality's penumbra is everything it plausibly touches: doing the thing, knowing about it, and
  knowing who else does it.

  - When several of your Qualities cover a task, [[Stacking and Teamwork|they all add]].
  - Agree the edges with the GM beforehand, and write down a sentence for any doubtful one.

  **Example.** Good Ratcatcher helps you to set a trap, find your way through a sewer and haggle for
  a terrier. It does not help with dragons, however you describe them.
