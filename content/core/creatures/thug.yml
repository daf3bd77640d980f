kind: creature
name: Thug
aliases: [Henchman, Henchmen]
keywords: [bandit, brigand, guard, mugger, cultist, soldier, robber, goon, mook, ruffian,
  highwayman, outlaw, mercenary, bouncer]
tags: [person, humanoid]
source: page 66
summary: A swordsman in black with one Quality; as a minion, he falls to a 9 or more.
found_in: [Shrine of Azanüt]
strengths:
  - Good [+2] Thug
props:
  - quality: Average [0] Pocket Change (Slow Burn)
    note: One for the whole gang.
moves:
  - name: Sword
    use: attack
    qualities: [Thug]
  - name: Parry
    use: defence
    qualities: [Thug]
    note: Flat 9 as minion.
description: |
  [[Killian Blackstar]] brings about a dozen to [[The Little Shrine of Doom]], or as many as the
  party deserves. They do as he says. Run them as [[Minions|minions]].
