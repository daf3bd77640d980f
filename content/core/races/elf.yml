kind: race
name: Elf
aliases: [Elves, Elven, Elvish]
keywords: [playable, long-lived, pointy ears, ageless, graceful, jaded]
tags: [humanoid]
source: pages 14–15
summary: Immortal, immaculate and dangerously bored; sees by starlight, and holds 5 Fortune at most.
found_in: [Yrisiriel Forest]
strengths:
  - name: Flawless
    use: mod
    note: Keeping your looks and your poise, against mud and insults alike.
  - name: Immortality
    use: downshift
    note: >-
      Come back from death, unless the body was burnt, minced, dissolved or the like. Every Quality
      recovers to Average, Failure Ranks first, and heals normally from there. It usually takes
      under an hour, or longer if you must first regain ranks of Elf.
  - name: Superior
    use: downshift
    note: >-
      For one task, add another Quality's target number in place of its modifier. Someone must be
      watching, and it cannot be a feat of strength or endurance.
  - name: Night Vision
    use: innate
    note: See clearly by moon or stars, though not with no light at all.
weaknesses:
  - name: Jaded
    use: mod
    note: Turning down the chance of a new sensation.
  - name: Reputation
    use: mod
    note: Dealings that turn on your morals or good faith, even with other elves.
  - name: Luckless
    use: innate
    note: You can hold only 5 [[Fortune Points]], not 10.
description: |
  The gods' first try at intelligent life is tall, slender, pointed of ear and unable to stay dead.
  Nobody had thought what it would do with the time. Elves have since mastered most of the arts and
  all of the vices, and share what they know of neither. Their weapon of choice is the bow.

  Their refuge is [[Yrisiriel Forest]]. They once grew so numerous that [[races/orc|orcs]] were
  made to thin them out, and relations remain cool.

  An elf takes Good [+2] Elf and Poor [-2] Elf: see [[Racial Qualities]].
