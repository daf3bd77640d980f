kind: god
name: Shamutu
aliases:
  - Sun God
keywords: [light, justice, solar, daylight, sunshine, dawn, farsighted]
source: pages 36, 70
summary: Greater god of the sun and the day, a judge who sees what is far away.
standing: greater
domains:
  - sun
  - day
  - judgement
  - time
description: |
  He and [[Nansin]] keep time and sit in judgement on the world, in shifts. His is the long view:
  running away does not help, though hiding might until nightfall.
