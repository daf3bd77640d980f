kind: creature
name: Chainman
aliases: [Chainmen]
tags: [person, humanoid]
summary: A surveyor's heavy, who can hit anything within twenty-two yards.
found_in: [Much Dwindling]
strengths:
  - Good [+2] Brawling
  - Good [+2] Strong
  - Good [+2] Toughness
weaknesses:
  - Poor [-2] Easily Distracted
moves:
  - {name: Swing the chain, use: attack, qualities: [Brawling, Strong]}
  - {name: Stand there, use: defence, qualities: [Toughness]}
description: He is paid by the hour, and stops if somebody convinces him that it is lunch.
