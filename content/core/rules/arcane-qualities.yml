kind: rule
name: Arcane Qualities
aliases:
  - Arcane
  - Arcane powers
  - powers
  - enhancements
  - asterisk
  - starred Quality
keywords: [supernatural abilities, star symbol, special powers, superpower, learning spells,
  buying spells, spells known, counts as magical, innate magic, born with magic, magical talent,
  metamagic, spell-like ability, magic without training, starting spells]
source: pages 9, 31
summary: >-
  Arcane Qualities are starred. The first rank buys a power (something new) at Average, or an
  enhancement (something improved) at Good.
topic: Characters
description: |
  Anything supernatural is Arcane, whether it belongs to a person, a beast or a sword. The asterisk
  matters, because some creatures care whether they are being hit with magic.

  - A **power** does what ordinary folk cannot do at all. Each is a separate Quality, used by
    [[Casting]].
  - An **enhancement** betters something you could do anyway, and adds its modifier as usual.
  - Knacks that improve your casting, such as greater speed, area or duration, start at Good too.
    Only an Arcane organisation teaches them.
  - A new character with no Arcane organisation may have one modest Arcane Quality, by birth or
    inheritance, if the GM allows.
errata: |
  The book does not always say which sort a Quality is. It prices
  [[qualities/ordination|Ordination]] and [[qualities/custodial-lenses|Custodial Lenses]] as
  enhancements. We do the same for [[qualities/elven-regeneration|Elven Regeneration]] (as a power,
  it would put [[Ronkar the Red]] a rank over budget), and take Familiar as a power. A Quality that
  is Arcane stays so even where the star is left off.

  The limit of one for the untrained does not count Qualities that your own organisation teaches, or
  enchanted gear that you could have bought up from a [[Props|Prop]] after level 1.
