kind: organisation
name: Valhar Rangers
aliases:
  - Valharian Rangers
keywords: [female warriors, amazons, wardens, border patrol]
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
  The nearest thing that [[Valharia]] has to a police force. Nobody applies: the gods choose a
  spirited, sensible young woman, and she finds out when the animal arrives. Expect something like a
  cat or an eagle, big enough to ride. Rangers watch the borders, wilds and towns, respect one
  another, and seldom meet.

  All are women, and a character should normally start as one: outsiders are almost never chosen.
  The animal is a [[rules/familiars|familiar]], loyal but with opinions, and its size is Average or
  Good [+2] Large in place of the usual Small.
