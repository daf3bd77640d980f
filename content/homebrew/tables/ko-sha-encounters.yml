kind: table
name: Ko-Sha Encounters
keywords: [urban, town]
summary: Street life in the world's largest city.
dice: 2d6
place: Ko-Sha
rows:
  - roll: 2
    result: >-
      Humphrey Abelard, the Steward, mistakes the party for a subcommittee and gives it a budget.
  - roll: 3-4
    result: >-
      A [[Wushwash|wushwash]] comes up a drain and makes off with a wedding ring, and the groom. Two
      of the [[Beachcombers' Guild]] follow at a distance.
  - roll: 5
    result: >-
      Two processions from the [[Chapel of Sundry Gods]] meet in an alley. Both gods are watching to
      see whom the party lets by.
  - roll: 6
    result: >-
      1d6 [[creatures/thug|thugs]] explain that this street is closed at this hour, except to
      subscribers.
  - roll: 7
    result: >-
      One of the [[Honourable Society of Finders]] returns a purse that nobody had missed yet, and
      waits.
  - roll: 8
    result: >-
      Angry Hour spills out of [[The Classic Inn]]: 2d6 [[creatures/thug|adventurers]] with chair
      legs, and one job advertisement, still on its knife.
  - roll: 9-10
    result: >-
      3d6 [[creatures/rat|rats]] leave a building in an orderly column. The locals cross the road.
  - roll: 11-12
    result: >-
      A member of the [[Council of Bastards]] notes a family resemblance in one of the party, and
      needs one more vote by noon.
