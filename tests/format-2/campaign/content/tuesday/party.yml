kind: party
name: The Tuesday Lot
members: [Marl Tussock, Osric]
props: [Good Punt (Bonus)]
---
kind: character
name: Marl Tussock
race: Human
fortune: 1
hooks: [Vain]
strengths:
  - Good Homeland: Kadink
  - Good Organisation: Draymar's Dregs
  - Good Jolly
  - Expert Strong
  - Good Stealth
  - Good Riding
  - Good Fencing
weaknesses: [Poor Vain]
props: [Good Dagger (Bonus)]
---
kind: character
name: Osric
race: Human
player: Kit
status: active
damage: {Agile: 1}
strengths:
  - Good Homeland: Kadink
  - Good Organisation: Draymar's Dregs
  - Good Jolly
  - Master Strong
  - Expert Agile
weaknesses: [Poor Vain]
---
kind: character
name: Ilse
race: {name: Half-Elf, parents: [Human, Elf], strengths: [Brave, Night Vision], weaknesses: [Jaded]}
strengths:
  - Good Half-Elf
  - Good Homeland: Kadink
  - Good Organisation: Draymar's Dregs
  - Master Strong
  - Expert Agile
weaknesses: [Poor Half-Elf, Poor Vain]
