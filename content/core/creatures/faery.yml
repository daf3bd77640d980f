kind: creature
name: Faery
aliases: [Fairy, Faerie, Faeries, Fairies]
keywords: [pixie, sprite, fey, fae, leprechaun, brownie, fair folk, wee folk, prankster, cold iron]
tags: [fey, humanoid]
source: page 56
summary: A foot-tall trickster and illusionist from under the hills; pure iron repels it.
found_in: [Logrin]
strengths:
  - Expert [+4] Small
  - Good [+2] Agility
  - Expert [+4] Trickery
  - Good [+2] Music
  - Good [+2] Dance
  - Good [+2] Stealth
  - Expert [+4] Night Vision
  - quality: Faery Magic* (a couple of Qualities)
    open: true
    note: Like [[rules/mysticism|mysticism]], but broader; mostly illusion, also nature and mischief.
weaknesses:
  - Poor [-2] Small
  - Poor [-2] Repelled by Pure Iron
moves:
  - name: Spear, bow or sling
    use: attack
    qualities: [Agility]
  - name: Trick
    use: attack
    qualities: [Trickery]
    deals: failure
    note: Does Failure Ranks.
  - name: Against blows
    use: defence
    qualities: [Agility, Poor Small]
    note: From larger foes.
  - name: Against missiles
    use: defence
    qualities: [Small, Agility]
  - name: Sneak
    use: other
    qualities: [Small, Stealth]
description: |
  Faeries live beneath the hills of [[Logrin]], or in some other world that has its doors there.
  They have little interest in fighting mortals when they could be humiliating them, and they keep
  the best humiliations in scrying crystals to show at parties. They dislike being watched
  themselves. Courtesy helps, and so does being an [[races/elf|elf]], which frightens them.
