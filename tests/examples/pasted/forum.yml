kind: creature
name: Sump Wight
strengths:
  - Expert (+4) Dead*
  - Good (+2) Chilling Touch*
weaknesses:
  - Poor (-2) Dead
---
kind: creature
name: Lamp Moth
strengths:
  - good flight
  - Good Keen Senses
weaknesses:
  - Poor Moth-brained
---
kind: creature
name: Reed Hopper
strengths:
  - Good Grazer
  - Expert Leaping
weaknesses:
  - Poor Stupid
