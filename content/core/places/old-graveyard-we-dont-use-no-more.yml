kind: place
name: The Old Graveyard We Don't Use No More
aliases:
  - Old Graveyard
keywords: [cemetery, burial ground, boneyard, churchyard, graves, tombstones]
source: page 22
named_only: true
summary: A disused graveyard that is less quiet than it should be.
type: landmark
within: Ludor
description: |
  In the example of [[rules/recovery|recovery]], [[Jefferson the Barbarian]] is flattened here by
  something undead, and the place counts as continuing danger. It could lie outside any village.
