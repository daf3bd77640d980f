kind: place
name: Sword City
keywords: [blade market, weapon town, swordsmiths]
source: page 29
named_only: true
summary: Home of the Great Merchant House of Swords, and a poor place to sell a sword.
type: settlement
within: Ludor
description: |
  Mentioned once, in the rules for [[rules/buying-and-selling|buying and selling]], as the seat of
  the [[Great Merchant House of Swords]]. Put it wherever you like. The local industry can be
  guessed.
