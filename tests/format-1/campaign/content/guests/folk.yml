kind: character
name: Marl Tussock
characteristics:
  STR: 12
  CON: 11
  DEX: 13
  SIZ: 10
  INT: 14
  POW: 9
  CHA: 8
skills:
  Dodge: 23
  Close Combat: 50
battle_magic:
  - Heal 2
---
kind: creature
name: Marsh Eel
summary: Longer than you would like.
characteristics:
  STR: 12
  CON: 11
  DEX: 13
  SIZ: 10
  INT: 14
  POW: 9
  CHA: 8
skills:
  Dodge: 40
  Unarmed: 55
---
kind: organisation
name: The Lamplighters
type: cult
religion_skill: Religion (Lamplighters)
ranks:
  - lay follower
  - name: priest
    requires:
      Religion (Lamplighters): 75
