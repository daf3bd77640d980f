kind: rule
name: Conflict
aliases:
  - combat
  - fighting rules
  - conflict situation
  - social conflict
  - turn
  - round
  - scene
  - contest
  - fight
  - battle
keywords: [combat sequence, actions per turn, action economy, chase, argument, debate, duel,
  negotiation, persuade an NPC, social combat, grapple, wrestle, opposed contest, insults,
  interrogation, talk past, race, flee, escape, run away, leave a fight, surrender, end a fight, start a fight, encounter,
  pursuit, seduce, arm wrestling, drinking contest, battle of wits, bonus action, shove]
source: pages 10, 18–19, 25
summary: >-
  In Initiative order, each takes one action: 2d6 plus modifiers against the defender's roll. The
  winning margin is damage. Repeat until one side is out.
topic: Conflict
description: |
  Any contest with someone pushing back is a conflict: a sword fight, a race, a haggle or a
  courtship. A group may prefer just to roleplay the social ones.

  1. Settle [[Initiative]].
  2. On your turn, declare [[Flip Out]] or [[Play It Cagey]] if you want either, then take one
     action.
  3. Roll [[Attack and Defence]].
  4. Whoever is hit takes [[Damage and Failure Ranks]], and may [[Zeroing Out|zero out]].
  5. When everyone has acted, start a new Turn in the same order.
  6. When it is over, [[Recovery|recover]].

  A **reaction**, such as a parry or a retort, answers someone else's action and cannot start
  anything. A **Turn**, with a capital, is one action from everybody. A **scene** is the whole
  conflict, up to a win, a surrender or an exit.

  **Running away** has no rule of its own in the book. If nobody follows, you are gone. If someone
  does, we treat the chase as a conflict: roll Qualities of speed and stamina, and deal Failure
  Ranks. Whoever zeroes out is caught, or left behind. Either side may give up at any time.
  See also [[Range and Movement]].

  For a quicker contest, see [[Minions]].
errata: |
  The sample brawl on page 25 bends the book's own rules: a bare fist does Damage Ranks, and Play It
  Cagey is offered in the middle of someone else's turn. Trust its sums, and follow the rules as
  they are stated.
