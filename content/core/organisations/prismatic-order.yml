kind: organisation
name: The Prismatic Order
aliases:
  - Prismatic Wizards
keywords: [rainbow, spectrum, color wizards, coloured mages]
source: pages 50–51
summary: Wizards who each take a colour, led by Coronel the White.
type: arcane
tradition:
  - thaumaturgy
teaches:
  - Pyrotechnics
  - Prismatic Words of Power
description: |
  The Order knows a broad stock of general magic, and each member tends to pick the spells that go
  with his or her colour: fire, in the case of [[Ronkar the Red]]. It also keeps the mighty and
  exhausting [[Prismatic Words of Power]].

  Its head is the aged [[Coronel the White]]. Its old enemy is a cabal of wicked [[races/elf|elves]].
