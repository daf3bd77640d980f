kind: prop
name: Wand of Lucrative Authorship
keywords: [writer, novelist, bestseller, royalties]
source: page 28
summary: A wand with a phoenix feather, chiefly known for stopping a fireball.
type: plot point
arcane: true
description: |
  The book's example of a [[Dramatic Exit]]: it adds its target number to one defence, and is ash.
  Its rank and its power are left to the GM.
errata: |
  The book gives it no type. We make it a Plot Point, like the [[Wand of Ass Frying]].
