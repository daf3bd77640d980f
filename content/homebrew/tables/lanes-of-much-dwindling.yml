kind: table
name: Lanes of Much Dwindling
summary: Who is about, on the eve of the Beating.
dice: 1d6
place: Much Dwindling
rows:
  - roll: 1
    result: 1d3 [[Chainman|chainmen]] are measuring a cottage, with the owner held out of the way.
  - roll: 2
    result: 1d4+1 [[Goblin|goblins]] have heard that there is land with no laws, and brought chairs.
  - roll: 3
    result: A [[creatures/bear|bear]] is following the smell of beeswax, and so knows the way to the camp.
  - roll: 4
    result: 2d6 [[Villager|villagers]] are carrying a shed inward. Somebody is still using it.
  - roll: 5
    result: The baker has 3d6 Midsummer cakes and no parish to sell them in. Take one.
  - roll: 6
    result: Little Nuisance, the smallest stone, is behind the party. It was further off just now.
