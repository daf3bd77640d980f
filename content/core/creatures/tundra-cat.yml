kind: creature
name: Tundra Cat
keywords: [snow leopard, sabretooth, sabertooth, lynx, arctic predator, snow cat, feline]
tags: [animal]
source: page 58
summary: A great, clever, far-seeing cat of the ice that hates the Wizen and mostly spares people.
found_in: [Norwast]
strengths:
  - Good [+2] Large
  - Master [+6] Predator
  - Expert [+4] Athletic
  - Good [+2] Cunning
  - Expert [+4] Keen Senses
  - Good [+2] Night Vision
  - Expert [+4] Survival
  - Expert [+4] Resist Cold
  - quality: Good [+2] See Things Far Off*
    note: Glimpses a place or being that it knows.
weaknesses:
  - Poor [-2] Large
  - Poor [-2] Heat Intolerant
moves:
  - name: Teeth and claws
    use: attack
    qualities: [Large, Predator]
  - name: Against blows
    use: defence
    qualities: [Large, Athletic]
  - name: Against missiles
    use: defence
    qualities: [Athletic, Poor Large]
    note: From smaller foes.
  - name: Against cold
    use: defence
    qualities: [Resist Cold]
description: |
  The cats of the [[Norwast]] wear the same coats as cats elsewhere, several sizes up. They will
  make a detour to destroy a [[Wizen]]. They reckon sensible travellers more trouble than they are
  worth, though the sum comes out differently for a lone [[races/hobling|hobling]].

  Hunters tell of the cats' holy places, always at second hand.
