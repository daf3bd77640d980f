kind: god
name: Elal
keywords: [king of the gods, head of the pantheon, storm, thunder, lightning, wind, supreme god,
  kingship, authority]
source: pages 36, 70
summary: Chief of the gods, and lord of sky, weather, strength and rulership.
standing: greater
domains:
  - sky
  - weather
  - strength
  - rulership
description: |
  The head of the pantheon. Like all six greater gods he is worshipped everywhere and feels a long
  way off, so people with a particular problem often try a lesser god first. His
  [[rules/blessings|Blessings]] suit feats of strength, giving orders and needing the rain to stop.
