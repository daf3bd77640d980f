kind: creature
name: Jeopard
keywords: [leopard, panther, jaguar, tiger, cougar, puma, lion, wildcat, jungle cat, feline]
tags: [animal]
source: pages 57–58
summary: A big, stealthy cat that hits hardest from ambush.
found_in: [Wochilat, Tek Wei]
strengths:
  - Expert [+4] Predator
  - Expert [+4] Athletic
  - Expert [+4] Stealthy
  - Good [+2] Ambush Attack
  - Expert [+4] Keen Senses
  - Good [+2] Night Vision
moves:
  - name: Teeth and claws
    use: attack
    qualities: [Predator]
  - name: Ambush
    use: attack
    qualities: [Predator, Ambush Attack]
    note: First attack, with surprise.
  - name: Dodge
    use: defence
    qualities: [Athletic]
  - name: Stalk
    use: other
    qualities: [Stealthy]
description: |
  Wherever a traveller in [[Wochilat]] or [[Tek Wei]] is already in some danger, a jeopard may be
  waiting to add to it. It has no Weaknesses.
