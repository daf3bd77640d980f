kind: prop
name: Pouch of Coins
aliases:
  - Killian's Pouch of Coins
keywords: [purse, wallet, money bag]
source: page 66
summary: Spending money, good for two Upshifts when paying for things.
rank: Average
type: slow burn
found_in:
  - Shrine of Azanüt
description: |
  Carried by [[Killian Blackstar]]. Burn a rank for an Upshift on a fitting roll, such as
  [[Buying and Selling|a purchase]] or a bribe. The second use empties it.
