kind: prop
name: Pocket Change
aliases:
  - Henchmen's Pocket Change
keywords: [loose coins, petty cash, minion money]
source: page 66
summary: >-
  A few loose coins, good for two Upshifts when paying for things.
rank: Average
type: slow burn
found_in:
  - Shrine of Azanüt
description: |
  The combined savings of about a dozen [[creatures/thug|thugs]]: one Prop for the lot, not one
  each. Burn a rank for an Upshift on a fitting roll, such as [[Buying and Selling|a purchase]].
errata: |
  The book gives it no type. We make it a Slow Burn, like the [[Pile of Small Change]] on page 61.
