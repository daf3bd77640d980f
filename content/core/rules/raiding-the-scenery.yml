kind: rule
name: Raiding the Scenery
aliases:
  - improvised Prop
  - ephemeral Prop
  - improvised weapon
  - grab an object
keywords: [pick up, furniture, chair, bottle, makeshift, use the environment, surroundings,
  bar brawl, flip a table, throw a mug, barstool, frying pan, chandelier, anything nearby,
  whatever is handy, lying around, snatch something, set dressing]
source: page 28
summary: >-
  Grab a one-use, Average, non-Arcane Prop from the GM's description, for 1 Fortune, or by taking 1
  Damage Rank to give up a tool of your trade.
topic: Loot
description: |
  There are three ways to come by a passing [[Props|Prop]]:

  - Pick up something that the GM has described.
  - Part with one of your [[Gear|shadow items]], and take a Damage Rank on the Quality it serves.
  - Spend a [[Fortune Points|Fortune Point]] to happen upon something plausible.

  It can never give more than an Average benefit, and fades into the background once used. Nobody
  may use the same sort of item in the same way again that session. The GM has the last word.

  **Example.** The GM mentioned a soup tureen. It stops one crossbow bolt, in a [[Dramatic Exit]],
  and that is all for tureens today.
