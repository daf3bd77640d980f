kind: god
name: Slobop
aliases:
  - Frog God
  - Slobop the Frog God
keywords: [toad, amphibian, marsh god, bog deity]
source: pages 32, 37, 50
summary: The Frog God, who also covers swamps and the control of flying insects.
estate: Wild
domains:
  - frogs
  - swamps
  - flying insect pest control
description: |
  The book's example of a god invented in play: kill a giant frog, and everyone concerned starts at
  −1 [[rules/favour|Favour]] with him. His character is for your table to settle. He may be placid,
  or after human converts, or backing the frog-people against all mammals.

  He watches swamps, so those who have offended him risk [[rules/retribution|retribution]] there.
  His [[rules/marks|Mark]] might be webbed fingers and toes. [[Tibbir]] is a priest of his
  [[Temple of Slobop|Temple]].
