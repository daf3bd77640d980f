kind: table
name: Tek Wei Encounters
summary: Officials, masters and spirits with a grievance.
dice: 2d6
place: Tek Wei
rows:
  - roll: 2
    result: >-
      A [[creatures/dragon|dragon]] is being honoured by a village. It is embarrassed, and had only
      come to eat them.
  - roll: 3-4
    result: A [[Weremantis|weremantis]] keeps the tea house. She is recently widowed, again.
  - roll: 5
    result: >-
      The river's spirits have stopped work, and so has the river. Five of them picket the ford.
  - roll: 6
    result: >-
      An official with 2d6 attendants meets the party on a narrow bridge. Working out who gives way
      may take until dark.
  - roll: 7
    result: >-
      1d6 [[creatures/villager|villagers]] see the party's weapons, sigh, and start carrying the
      crockery outdoors.
  - roll: 8
    result: >-
      A master who has given forty years to folding napkins demands a contest. An agent of
      [[The Hidden Hand]] will not confirm that he is the judge.
  - roll: 9-10
    result: >-
      A [[Jeopard|jeopard]] is stalking a clockwork ox from [[Ong]], which nobody knows how to stop.
  - roll: 11-12
    result: >-
      A paper charm blows against someone's face. It is addressed to a thunder spirit, and says
      "deliver here".
