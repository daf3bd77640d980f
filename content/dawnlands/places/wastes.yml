kind: place
name: The Wastes
source: "Places to Go: The Wastes, 18 March 2012"
summary: A battlefield where one weapon killed nearly everything, four hundred years ago.
type: region
within: The Dawnlands
map: Cauldron and Hinterland
hexes: [0508, 0509, 0608-0613, 0707-0713, 0807-0813, 0908-0913, 1007-1014, 1109-1114, 1210-1215,
  1312-1314, 1413]
terrain: waste
description: |
  This was High Kaddish's southern march until [[The Joyous|the Joyous]] took it and began calling
  up an [[Arch-Devil|arch-devil]]. The [[Undying Strategists]] answered with the **Chains of Life
  and Death**, a gossamer that makes everything living in its reach share one death. Then a
  bacterium died.

  Scraps of the Chains survive. They still work, but are harmless unless handled. The Strategists
  want them back, and will come after anyone who keeps one.
errata: |
  The blog does not name the three sites in the Wastes. Their names are ours.
