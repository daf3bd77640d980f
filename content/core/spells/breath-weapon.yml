kind: spell
name: Breath Weapon
keywords: [dragon breath, cone, dragonfire, ice breath, exhale]
tags: [attack]
source: pages 55–56
summary: >-
  A dragon's breath: an attack cast like a spell, plus Arcane Resistance to the same element.
tradition: innate
description: |
  Each [[Dragon|dragon]] has its own sort, be it fire, frost or poisonous gas. It is usually a plain
  damaging attack. Take its range and area from the [[Magic Effects Table]], and check for
  [[Fatigue|fatigue]] after each breath.

  It also gives the dragon [[Arcane Resistance]] to whatever it breathes.
