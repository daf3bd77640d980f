# Arcane Qualities that are not cast. Those that are cast are in ../spells/.

kind: quality
name: Custodial Lenses
keywords: [glasses, goggles, headlamp]
source: page 48
summary: Sharpen sight, and light 20 feet ahead for 4 hours a day.
type: enhancement
description: |
  The enchanted spectacles of the [[Ancient and Dedicated Order of Custodians]]. They add to sight
  whenever they are worn. For up to 4 hours a day they also light an arc reaching 20 feet ahead.

  They are an enhancement, so the first Rank buys Good.
---
kind: quality
name: Elven Regeneration
keywords: [resurrection, revive]
tags: [healing]
source: pages 15, 51
summary: Downshift it to return from death, unless the body is destroyed.
type: enhancement
description: |
  An [[races/elf|elf's]] Immortality, which [[Ronkar the Red]] acquired by accident. Downshift this
  Quality until the next scene (never below Average) to come back from death, provided that the body
  has not been burned, dissolved or otherwise thoroughly disposed of.

  You regain enough Ranks to bring every Quality to Average, Failure Ranks first, and then
  [[Recovery|recover]] as usual. It generally takes under an hour.
errata: >-
  The book does not say whether this is a power or an enhancement. We read it as an enhancement: as
  a power, Good would cost 2 Ranks and put Ronkar one over his budget.
---
kind: quality
name: Familiar
keywords: [pet]
source: page 34
summary: A bonded animal; each further Rank gives it a Rank too.
type: power
description: |
  A magical bond with an animal that is ordinary, apart from being clever, sturdy and willing to do
  as it is told. Given time, it can always find you.

  This is a power, so the first Rank buys Average. The animal then has:

  - its Size, usually Good [[qualities/small|Small]];
  - Good [[Grazer]], [[Scavenger]] or [[Predator]];
  - one more Good ability that suits the species, such as [[Gnawing]] or [[Night Vision]].

  Each further Rank of Familiar gives the animal one more Rank. It cannot be lost for good unless
  the GM makes a story of it, but damage to this Quality may leave it stuck somewhere, or sulking.

  It is common among the [[Chartered Magi of Logrin]]. [[Valhar Rangers]] must take it, and their
  animals are of Average size or Good [[qualities/large|Large]]. See [[rules/familiars|Familiars]].
---
kind: quality
name: Ordination
aliases: [Ordained]
keywords: [become a priest, cleric, holy orders, clergy, consecrated]
source: page 32
summary: Priesthood of one god; rites restore 1 Favour a day, up to the modifier.
type: enhancement
specify: true
description: |
  One god, whom you name, recognises you as a servant: `Good [+2] Ordination* (Slobop)`. Every
  professional priest needs it. It is an enhancement, so the first Rank buys Good.

  - On taking it you gain 2 [[rules/favour|Favour]] with that god (its modifier), once, on top of
    any that you had.
  - Your rites restore 1 Favour a day, up to this Quality's modifier.

  That steady supply is what makes regular [[Blessings]] and [[Miracles]] affordable. Each miracle
  is still bought as a Quality of its own.
