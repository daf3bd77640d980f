kind: organisation
name: Valhar Rangers
aliases:
  - Valharian Rangers
source: pages 13, 47
summary: A sisterhood of god-picked women who police Valharia, each with an imposing animal.
type: martial
base: Valharia
requires:
  - quality: Familiar
suggests:
  - Fighting (strongly advised)
  - Survival (strongly advised)
teaches:
  - Familiar
description: |
  The men of [[Valharia]] enjoy a fight but cannot be got to guard anything. So the gods
  occasionally pick a young woman who shows both spirit and sense, and send her a beast that even a
  Valhar will not argue with, such as a cat or eagle big enough to ride. Rangers watch the borders,
  wilds and towns, respect one another, and work alone.

  All are women, and a character should normally start as one: outsiders are almost never chosen.
  The animal is a [[rules/familiars|familiar]], loyal but with opinions, and its size is Average or
  Good [+2] Large in place of the usual Small.
