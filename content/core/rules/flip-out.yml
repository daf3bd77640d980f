kind: rule
name: Flip Out
aliases:
  - flipping out
  - all-out attack
  - reckless attack
keywords: [berserk, rage, charge, power attack, go all out, aggressive, frenzy, wild swing,
  haymaker, fury, throw caution aside, drop my guard, offensive stance, full offence, go nuts,
  sacrifice defence]
source: page 23
summary: >-
  Declare it as your turn starts: an Upshift on your attack, but a Downshift on all defences and
  non-conflict actions until your next turn.
topic: Conflict
description: |
  Everything goes into the attack, whether the weapon is an axe or an accusation.

  - You cannot also [[Play It Cagey]] that turn.
  - It adds to other [[Upshifts and Downshifts|Upshifts]], such as one for Being Badass.

  **Example.** With Good Brawling you swing at 2d6+4, then defend at a plain 2d6 until your turn
  comes round.
