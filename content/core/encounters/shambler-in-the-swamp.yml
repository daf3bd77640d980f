kind: encounter
name: Shambler in the Swamp
source: page 64
summary: One camouflaged swamp shambler ambushes a party already worn down by the walk.
place: Kadink
foes:
  - who: Swamp Shambler
    note: >-
      Lies still until someone is in reach, then grabs and holds on. Heat and cold get past its
      Plant Quality.
hazards:
  - Swamp Trek
loot:
  - Petty Valuables
description: |
  On the way from [[Polliver]] to the [[Shrine of Azanüt]], in [[The Little Shrine of Doom]].

  - Roll for the [[Swamp Trek]] first, with an Upshift if [[Beebo]] is guiding. Any Failure Ranks
    are carried into the fight.
  - Let the party try to see through its Expert Plant Camouflage. If nobody does, it has
    [[Initiative|surprise]].
  - There is one shambler, whatever the size of the party.
  - The loot goes to whoever rummages in what is left, or where it sat.
