kind: hazard
name: Temple Pit Trap
aliases:
  - Expert Pit Trap
keywords: [pitfall, hole, shaft]
source: page 61
summary: >-
  An Expert pit: roll against 11 or take the shortfall as Damage Ranks, then climb out.
rank: Expert
resisted_with: Sure-footedness or toughness
effect: Take Damage Ranks equal to the shortfall. Climbing out may be another task against 11.
description: |
  The book's example of a plain [[Hazards|hazard]], which [[Jefferson the Barbarian]] discovers in a
  ruined temple by the traditional method. One rank serves for both the fall and the climb.
