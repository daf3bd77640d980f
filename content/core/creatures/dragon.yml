kind: creature
name: Dragon
aliases: [Wyrm]
keywords: [drake, wyvern, fire-breathing, draconic, winged reptile]
tags: [dragon]
source: pages 55–56
summary: A vast, clever, flying lizard with elemental breath and a tender ego.
found_in: [Kadink, Valharia, Musty Mountains, Scata]
strengths:
  - Master [+6] Large
  - Expert [+4] Predator
  - Expert [+4] Intelligent
  - Expert [+4] Willpower
  - quality: Good [+2] Personality Trait (pick one)
    open: true
  - Expert [+4] Keen Senses
  - quality: Expert [+4] Breath Weapon*
    note: Cast like a spell, with [[Fatigue|fatigue]]; also Arcane Resistance to its element.
  - Expert [+4] Flight
  - Expert [+4] Long-lived
  - Good [+2] Tough Hide
  - quality: Dragon Magic* (a couple of Qualities)
    open: true
    note: Like [[rules/mysticism|mysticism]], but broader.
weaknesses:
  - Poor [-2] Large
  - Poor [-2] Vanity
moves:
  - name: Bite or claw
    use: attack
    qualities: [Large, Predator]
  - name: Breath
    use: attack
    qualities: [Breath Weapon]
    note: Then check for fatigue.
  - name: Against blows
    use: defence
    qualities: [Large, Tough Hide]
  - name: Against missiles
    use: defence
    qualities: [Tough Hide, Poor Large]
    note: Smaller foes; add Flight aloft.
  - name: Against its element
    use: defence
    qualities:
      - {quality: Breath Weapon, adds: target number}
    note: Takes only Failure Ranks.
  - name: Fatigue check
    use: fatigue
    qualities: [Breath Weapon, Willpower]
    note: After each breath.
description: |
  These stats are for one of the more alarming ones. A dragon starts pony-sized and never stops
  growing; it may pass 100 feet and 1,000 years. Tempers run from savage to bookish.
  Scholars suspect a single species that comes to match its surroundings.

  | Sort | Home | Breath |
  |---|---|---|
  | Green | [[Kadink]] | Foul gas |
  | White | Northern [[Valharia]] | Frost |
  | Red | [[Musty Mountains]] | Fire |
  | The Auld Plaid Worm (just the one) | [[Scata]] | Bagpipes, reportedly |

  A hoard is a wardrobe: dragons wear their treasure, and judge one another by it. Do not remark on
  the result. They have some respect for [[races/elf|elves]], and are partners or rivals to
  [[races/dwarf|dwarves]]. In [[Tek Wei]] they are thought benevolent.
errata: |
  The book prints "Expert [+2]" for both Intelligent and Willpower. Expert is +4, and we keep the
  word.
