kind: rule
name: Pit-Fighting Purses
aliases:
  - Pit-Fighting Tournaments
keywords: [gladiator, arena, prize money, winnings]
source: "Organising Pit Fighting in WFRP 2e, Parts 1 and 2, 7 March 2012"
summary: In WFRP 2e, a match pays 1d10 GC, and tournaments 16, 40 or 200 GC plus dice and hype.
topic: Dawnlands rules for other games
description: |
  This is for WFRP 2e, not OpenQuest. All sums are in gold crowns (GC).

  | Event | Fee | Winner | Per degree of hype | Runner-up, if alive |
  |---|---|---|---|---|
  | Match | 1 for the day | 1d10 | 1 | Nothing |
  | Weekly | 2 | 16 + 1d10 | 1 | 8 + 1d10 |
  | Monthly | 5 | 40 + 1d10 | 1 | 20 + 1d10 |
  | Regional | None | 200 + 1d100 | 10 | Nothing |

  **Hype** is a Charm test by a hype man with Public Speaking. At a tournament it is made in the
  noon break, several may assist, and only the winner gains. After a fight, a Charm test can also
  get the crowd to **throw money** into the ring; no sum is given. The hype man places the team's
  bets too. A **cut man** heals the fighter between bouts, and runs on to treat criticals.

  A tournament is a knockout of 16: eight fights before lunch and seven after. Each goes to the
  first critical, but the final is to death or incapacity. The closest
  [[Pit-Fighting Ranks|ranks]] are paired, except at the regional, which pairs the furthest apart.
  **Pit tournament**, among the tools, runs one.
worksheet:
  inputs:
    - name: event
      label: Event
      choices: {Match: 0, Weekly: 1, Monthly: 2, Regional: 3}
    - name: place
      label: The fighter is
      choices: {The winner: 1, The surviving runner-up: 2, Neither: 0}
    - {name: d10, label: d10 roll, type: whole, default: 5, least: 1, most: 10}
    - {name: d100, label: d100 roll (regional only), type: whole, default: 50, least: 1, most: 100}
    - {name: hype, label: Hype man's degrees of success, type: whole, default: 0, least: 0, most: 10}
  formulas:
    - name: base
      formula: 16 * (event = 1) + 40 * (event = 2) + 200 * (event = 3)
    - name: first
      formula: base + if(event = 3, d100 + 10 * hype, d10 + hype)
    - name: second
      formula: (event = 1) * (8 + d10) + (event = 2) * (20 + d10)
    - name: purse
      label: Purse
      formula: (place = 1) * first + (place = 2) * second
      unit: GC
    - name: fee
      label: Entry fee
      formula: (event = 0) + 2 * (event = 1) + 5 * (event = 2)
      unit: GC
    - name: profit
      label: Profit
      formula: purse - fee
      unit: GC
  examples:
    - given: {event: Match, d10: 1}
      expect: {purse: 1, profit: 0}
    - given: {event: Weekly, d10: 7, hype: 2}
      expect: {purse: 25, fee: 2}
    - given: {event: Monthly, place: The surviving runner-up, d10: 10, hype: 3}
      expect: {purse: 30, profit: 25}
      note: Second place gets nothing from the hype.
    - given: {event: Regional, d100: 100, hype: 3}
      expect: {purse: 330, fee: 0}
    - given: {event: Regional, place: The surviving runner-up}
      expect: {purse: 0}
