kind: rule
name: Starting Limits
aliases:
  - start limits
  - starting cap
  - level 1 limits
  - learned or innate
keywords: [maximum rank, first level, highest starting rank, new character cap, start at Expert,
  start at Master, chargen cap, creation restrictions, starting skill cap, beginner maximum,
  legal build, min-max, natural talent, prodigy, experienced start]
source: pages 9, 12, 14
summary: >-
  At level 1, a learned Quality takes at most 1 rank: Good, or Average for a power. Innate and
  personality Qualities may be as high as you can afford.
topic: Characters
charts:
  - costs
description: |
  Nobody starts out well trained, but anyone may start out gifted.

  - **One rank at most:** skills, trades, [[Gear]], and [[Arcane Qualities]] of both sorts.
  - **No limit but the budget:** natural aptitudes and personality.
  - **Fixed at Good:** your free Homeland, free Organisation and
    [[Racial Qualities|racial Strength]].
  - **Optional:** the group may drop the limits, for more capable beginners.

  **Example.** Master Strong is a legal start, for 3 of your 5 ranks. Expert Fencing must wait for
  [[Levelling Up|level 2]].
errata: |
  The book leaves it to each group to say what is learned and what is innate. This reference gives
  every Quality in the book a type. Strong, Agile, Hardy, Toughness, Willpower, Intelligent, Charming and
  Quick-witted are innate, for instance, while Stealth, Riding, Brawling, Barbarian, Well-Read and
  Knowledgeable are learned. A Quality of your own invention counts as learned, or as a power if it
  is starred, unless your sheet says otherwise and the GM agrees.

  We hold the free Homeland and Organisation at Good to begin with, but let a human's free
  personality Quality be raised at once.

  Three of the book's own characters break the limit, and need a GM's ruling:
  [[Jefferson the Barbarian]] (Expert Barbarian), [[Ronkar the Red]] (Expert Knowledgeable) and
  [[Karabus Kraal]] (Expert Well-Read).
