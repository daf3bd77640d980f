kind: creature
name: Villager
aliases: [Peasant, Commoner]
keywords: [townsperson, townsfolk, farmer, civilian, bystander, generic NPC, shopkeeper, innkeeper,
  citizen, servant, barmaid, labourer, noncombatant, hostage, bartender]
tags: [person, humanoid]
source: page 64
summary: An ordinary local, who is Good at being from here and Average at the rest.
found_in: [Polliver]
strengths:
  - quality: "Good [+2] Homeland: Kadink"
    note: Or wherever the village is.
moves:
  - name: Punch
    use: attack
    deals: failure
    note: Does Failure Ranks.
  - name: Duck
    use: defence
  - name: Local knowledge
    use: other
    qualities: [Homeland]
description: |
  The people of [[Polliver]], should the party manage to start a fight with those it came to help.
  A few have a trade as well, at Good. The same stats will serve for [[Erlik Vandacott]], the guide
  kidnapped in [[The Little Shrine of Doom]].
