kind: place
name: Cell of Critical Laughter
keywords: [mockery, ridicule, heckling, jeering, elf prison]
source: page 48
named_only: true
summary: One of the elves' nasty surprises in Yrisiriel Forest.
type: landmark
within: Yrisiriel Forest
description: |
  An enchanted spot somewhere in [[Yrisiriel Forest]]. By the sound of it, a small room that does
  not think much of you; [[rules/damage-and-failure-ranks|Failure Ranks]] would suit.
