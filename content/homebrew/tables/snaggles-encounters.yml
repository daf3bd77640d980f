kind: table
name: Snaggles Encounters
summary: Prospectors, and what preys on them, in the canyons.
dice: 2d6
place: The Snaggles
rows:
  - roll: 2
    result: >-
      A flash flood comes down the gully (an Expert hazard), with a prospector in front, still
      panning.
  - roll: 3-4
    result: >-
      A [[creatures/dragon|dragon]] has filed a claim, quite legally, and wants it witnessed.
  - roll: 5
    result: >-
      2d6 [[creatures/gnome|gnomes]] from the [[Godsmile Mountains]] are building a bridge along a
      canyon.
  - roll: 6
    result: >-
      1d6 [[Claim Jumper|claim jumpers]] line the rim, deciding who is wearing the most metal.
  - roll: 7
    result: >-
      A prospector, whose pick has been eaten, offers half a mine for a lift to [[Stone City]]. It
      is the fifth half that she has sold.
  - roll: 8
    result: >-
      A family of six homesteaders came here to get away from people, and talks for three hours.
  - roll: 9-10
    result: >-
      1d6 [[creatures/thug|thugs]] with wooden swords are holding up the trail. One is this week's
      sheriff.
  - roll: 11-12
    result: >-
      Ten of [[Draymar's Dregs]] have been hired to guard a canyon, and would be glad to learn
      which.
