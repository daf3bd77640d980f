kind: table
name: Logrin Encounters
keywords: [island, countryside]
summary: Lanes, quays and the class system.
dice: 2d6
place: Logrin
rows:
  - roll: 2
    result: >-
      A [[Wereplatypus|wereplatypus]] is in the squire's trout stream. It is the squire, and the
      family would like this handled quietly.
  - roll: 3-4
    result: >-
      Three pupils from [[Beestewilde School of Thaumaturgy|Beestewilde]] are out of bounds, with
      something smoking under a blazer.
  - roll: 5
    result: 1d6 [[creatures/faery|faeries]] have moved the road. The signposts are in on it.
  - roll: 6
    result: A clerk needs the party's landing permits, which can be had only before landing.
  - roll: 7
    result: >-
      A press gang of 2d6 [[creatures/thug|sailors]] from the [[Logrin Navy]] is terribly sorry
      about this.
  - roll: 8
    result: >-
      A baronet is planning an Expedition to somewhere the party has just come from, and will not be
      told about it.
  - roll: 9-10
    result: >-
      Nine of the [[Fellowship of the Queue]] stand in line at a gate in an open field. Going round
      would be noticed.
  - roll: 11-12
    result: >-
      One of the [[Chartered Magi of Logrin]] is serving a summons on an unlicensed whirlwind, and
      needs it held still.
