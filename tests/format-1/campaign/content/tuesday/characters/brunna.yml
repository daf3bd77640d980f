kind: character
name: Brunna
race: Human
strengths:
  - Good Homeland: Scata
  - Good Organisation: Draymar's Dregs
  - Good Jolly
  - Expert Fencing
  - Expert Strong
  - Expert Agile
weaknesses: [Poor Vain]
