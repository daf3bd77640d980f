kind: table
name: Things That Fall on Plap
summary: What has just come out of the sky, from boots to buildings.
dice: d100
place: Plains of Plap
rows:
  - roll: 1-8
    result: One left boot. It is always the left.
  - roll: 9-14
    result: 2d6 herring, alive and astonished.
  - roll: 15-20
    result: A turnip, at tremendous speed.
  - roll: 21-25
    result: Somebody's washing, still pegged to the line.
  - roll: 26-30
    result: A spoon, to match the one that a character lost as a child.
  - roll: 31-35
    result: A wheel of cheese, which lands on its edge and keeps going.
  - roll: 36-40
    result: A chair. A minute later, a table.
  - roll: 41-45
    result: A [[Pile of Small Change]], spread over an acre.
  - roll: 46-49
    result: A door, locked. The key comes down tomorrow.
  - roll: 50-53
    result: "An anvil: a Good hazard for whoever last said that it seemed quiet."
  - roll: 54-57
    result: A bowl of soup, the right way up and still hot.
  - roll: 58-61
    result: Four hundred copies of a notice about falling objects.
  - roll: 62-65
    result: A ladder, upright. It stays that way for a surprisingly long time.
  - roll: 66-69
    result: >-
      1d6 [[creatures/rat|rats]] in a barrel of biscuit, who believe that they are still at sea.
  - roll: 70-73
    result: A [[Weatherproof Cloak]], slowly.
  - roll: 74-76
    result: A love letter, with the spelling corrected in gold.
  - roll: 77-79
    result: >-
      A [[Healing Potion]]. Catching it is a Good task, and missing it does wonders for the grass.
  - roll: 80-82
    result: >-
      One [[Goblin|goblin]], unhurt. This is his third time, and he does not want to talk about it.
  - roll: 83-85
    result: "A temple bell: an Expert hazard, and everyone must shout for the next scene."
  - roll: 86-88
    result: A statue of one of the party, looking older and inscribed "Never Again".
  - roll: 89-90
    result: A [[Honey Bear|honey bear]], holding the string of a burst bladder.
  - roll: 91-92
    result: A rowing boat, with an angler from [[Murklemere]] who has just had a bite.
  - roll: 93-94
    result: A [[Shiny Crown]], still warm.
  - roll: 95-96
    result: "A [[Narwalrus|narwalrus]]: an Expert hazard on arrival, and then a narwalrus."
  - roll: 97-98
    result: >-
      An apology, on a clay tablet, for what is coming next. Roll again, and make it ten times the
      size.
  - roll: 99
    result: >-
      A wizard's tower, complete: a Master hazard, with a Turn to run. Someone inside is calling
      "Nearly had it!"
  - roll: 100
    result: Nothing falls. One of the party's belongings goes up.
description: |
  Things land a stone's throw away unless the row says otherwise. Anyone who insists on being
  underneath faces a [[rules/hazards|hazard]]: Average for small things, and Good for furniture.
