kind: rule
name: Halfbreeds
aliases:
  - half-elf
  - mixed race
  - mixed ancestry
keywords: [hybrid, half-dwarf, half-human, crossbreed, parents of two races, heritage, half-hobling,
  mixed blood, half-blood, mixed parentage, dual ancestry, interbreed, elf and human,
  combine two races]
source: page 17
summary: >-
  Each parent race gives you one of its Strengths and one of its Weaknesses, with at most one
  Downshift ability. A human gives only a personality trait.
topic: Characters
description: |
  If the GM agrees to the match, the mixture becomes your pair of [[Racial Qualities]]. No two
  halfbreeds need pick alike.

  - The trait from a [[races/human|human]] parent must be one that you do not also have as a
    separate Quality.
  - The racial Weakness also applies to many social dealings with either parent's people.

  **Example.** A half-[[races/orc|orc]] might have Brawn and a cheerful nature under Good Half-Orc,
  and Uncouth under Poor Half-Orc.
errata: |
  We read the human parent's trait as part of the racial Quality, so a half-human does not get a
  human's free Quality as well. A half-[[races/elf|elf]] is held to 5 [[Fortune Points]] only if
  Luckless is the Weakness they picked.
