kind: creature
name: Summoned Spider
aliases: [Googly Goo, Spider, Giant Spider]
keywords: [arachnid, web, tarantula, pet spider, eight legs, conjured spider]
tags: [animal, monster]
source: page 66
summary: A dog-sized spider that serves for one scene, and remembers how it was treated last time.
found_in: [Shrine of Azanüt]
strengths:
  - quality: Expert [+4] Spider
    note: Hunting, climbing and spinning, at the spell's rank.
moves:
  - name: Bite
    use: attack
    qualities: [Spider]
  - name: Scuttle
    use: defence
    qualities: [Spider]
  - name: Climb or spin
    use: other
    qualities: [Spider]
description: |
  [[spells/spider-summoning|Spider Summoning]] does not fetch a spider. It fetches *the* spider,
  Googly Goo, who obeys simple orders and comes back whole whatever happened on the last outing.
  The party may find a ring that holds the spell in [[The Little Shrine of Doom]].
