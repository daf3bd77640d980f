kind: character
name: Odo Brambleside
race: Human
level: 1
virtue: Kind to Frogs
vice: Greedy
fortune: 2
favour:
  Slobop: 1
strengths:
  - 'Good [+2] Homeland: Kadink'
  - "Good [+2] Organisation: Draymar's Dregs"
  - Good [+2] Jolly (free for human)
  - Master [+6] Strong
  - Good [+2] Riding
  - Good [+2] Stealth
weaknesses:
  - quality: Poor [-2] Not Now, Mother!
    note: She turns up at the worst moment.
props:
  - Average [0] Bag of Buns (Slow Burn; mostly crumbs)
description: |
  By a friend

  Round, damp and cheerful.

# Not placed by the import:
# Race: Human (probably)
# Here are two from our Tuesday game, enjoy!
# He owes Beebo money.
---
kind: character
name: Ilvane the Weary
race: Elf
level: 1
strengths:
  - 'Good [+2] Homeland: Logrin'
  - 'Good [+2] Organisation: The Prismatic Order'
  - 'Good [+2] Elf (MOD: Flawless; DS: Immortality, Superior)'
  - Master [+6] Intelligent
  - Average [0] Pyrotechnics*
  - Good [+2] Fencing
weaknesses:
  - 'Poor [-2] Elf (MOD: Jaded, Reputation)'
  - Poor [-2] Vain
