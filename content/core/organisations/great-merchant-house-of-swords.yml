kind: organisation
name: Great Merchant House of Swords
aliases:
  - House of Swords
keywords: [arms dealers, weapon shop, blade sellers, weapon traders]
source: page 29
named_only: true
summary: Sword dealers, headed by the First Sword, who do not need yours.
type: guild
base: Sword City
description: |
  The book's example of an uninterested buyer, worth a downshift when
  [[rules/buying-and-selling|selling]]. Buying from them should be easier.
