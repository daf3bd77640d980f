kind: rule
name: Initiative
aliases:
  - turn order
  - who goes first
  - surprise
  - surprise attack
  - held action
  - holding an action
keywords: [acts first, order of combat, ambush, surprise round, delay, ready an action, wait,
  simultaneous, caught off guard, attack from hiding, unaware, tied speed, whose turn, who is next,
  sneak attack, get the drop, flat-footed, first strike, sucker punch, overwatch, quick draw,
  interrupt]
source: page 18
summary: >-
  Surprise goes first, then the best speed or reaction Quality, then the best other Quality. Ties
  act together, or roll a die for it.
topic: Conflict
description: |
  Usually the story makes it obvious who starts. When it does not:

  1. Anyone attacking by **surprise**. A victim caught wholly unawares defends with passive
     Qualities only: a thick hide counts, nimble feet do not.
  2. Those with a fitting **speed or reaction** Quality, highest [[Ranks|rank]] first.
  3. Everyone else, by the rank of the Quality they are using.

  Tied characters act simultaneously, or roll one die each and the highest leads. The order holds
  for the whole [[Conflict]].

  You may **hold your action** and step in later. Once the last character has acted, use it or lose
  it.
errata: |
  The book ranks the third group by a Quality "not relevant to the situation", yet its examples
  compare the very Qualities being fought with. We follow the examples, and take it to mean a
  Quality that is not about speed.
