kind: table
name: Helongor Encounters
keywords: [grassland, steppe, plains]
summary: Weasels, herders and matters of honour on the Grass Sea.
dice: 2d6
place: Helongor
rows:
  - roll: 2
    result: >-
      A [[Giant]] down from the [[Messy Mountains]] has picked up a mead hall. The feast inside is
      still going on.
  - roll: 3-4
    result: >-
      2d6 strayed [[Anvilback|anvilbacks]] all take three steps to the left. Nothing has ever fallen
      here before.
  - roll: 5
    result: >-
      One wild [[Giant Weasel|giant weasel]] is dancing in the grass. Its mate is behind whoever
      stops to watch.
  - roll: 6
    result: >-
      [[Weasel Riders of Helongor|Weasel Riders]] on 1d6 [[Giant Weasel|giant weasels]] circle the
      party and ask its business, beginning with any [[races/orc|orc]].
  - roll: 7
    result: Five herders offer a bed to anyone who can outdrink, outsing or outlift their aunt.
  - roll: 8
    result: >-
      A groom with seven fingers is seeking a lost kit. It is the size of a pony, and asleep in the
      party's baggage.
  - roll: 9-10
    result: 2d6 [[Goblin|goblins]] are rustling sheep, in a single long weasel costume.
  - roll: 11-12
    result: >-
      Three villages have met to discuss unity. The brawl is in its second day, and is moving this
      way.
