kind: creature
name: Gnome
keywords: [tinkerer, hive mind, drone, anthill, tiny builders]
tags: [humanoid]
source: page 56
summary: A two-foot colony worker that builds fast, badly and with one thought in its head.
found_in: [Godsmile Mountains]
strengths:
  - Good [+2] Small
  - Good [+2] Quick
  - Good [+2] Scavenging
  - Good [+2] Climbing
  - Expert [+4] Ramshackle Construction
  - Good [+2] Darksense*
weaknesses:
  - Poor [-2] Small
  - Poor [-2] Limited Intellect
  - Poor [-2] Obedient
moves:
  - name: Fight
    use: attack
  - name: Against blows
    use: defence
    qualities: [Quick, Poor Small]
    note: From larger foes.
  - name: Against missiles
    use: defence
    qualities: [Small, Quick]
  - name: Build
    use: other
    qualities: [Ramshackle Construction]
description: |
  Gnomes live much as ants do, but in smocks, and their mounds have chimneys. Colonies riddle the
  foothills of the [[Godsmile Mountains]], among other places.

  - **Workers** chant their current order as they carry it out. They can bargain a little by
    signs, and will find a use for anything that you put down.
  - **Overseers** can size up a situation and change the order.
  - **The queen** lays the eggs and does the real thinking.
