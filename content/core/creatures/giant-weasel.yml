kind: creature
name: Giant Weasel
aliases: ["Weasel, Giant", Weasel]
keywords: [ferret, stoat, polecat, ermine, mongoose, mink, furry steed]
tags: [animal, mount]
source: page 58
summary: "The war mount of Helongor: quick, vicious and wilful, but no stayer."
found_in: [Helongor]
strengths:
  - Good [+2] Large
  - Good [+2] Predator
  - Good [+2] Agile
  - Expert [+4] Quick Reactions
  - Good [+2] Keen Senses
  - Good [+2] Stealth
  - Good [+2] Night Vision
weaknesses:
  - Poor [-2] Large
  - Poor [-2] Willful
  - quality: Poor [-2] Sustained Effort
    note: Tires sooner than a horse.
moves:
  - name: Bite
    use: attack
    qualities: [Large, Predator]
  - name: Against blows
    use: defence
    qualities: [Large, Agile, Quick Reactions]
  - name: Against missiles
    use: defence
    qualities: [Agile, Quick Reactions, Poor Large]
    note: From smaller foes.
description: |
  A wild one hunts the grasslands of [[Helongor]] from ambush. A tame one has the same outlook and
  one of the [[Weasel Riders]] on top. Both are brown with a white belly, or wholly white in a
  northern winter. The locals all but worship them, so think before you hit back.
