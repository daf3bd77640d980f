kind: prop
name: Bag of Gold Coins
keywords: [purse, sack, moneybag, gold pieces, buy off]
source: page 28
summary: Money to spend a rank at a time, or to throw at an attacker all at once.
type: slow burn
description: |
  The book's other example of a [[Dramatic Exit]]: give it up as a bribe or a distraction, and add
  its target number to one defence. The GM picks its rank.
errata: |
  The book gives it no type. We make it a Slow Burn, like the [[Big Heap of Jewels]].
