kind: organisation
name: Black Eagle Tribe
aliases:
  - Black Eagles
source: "Places to Go: The Cauldron, 16 March 2012"
summary: Hill People who bound Thranisphane, and now hunt along the Cauldron's rim.
type: tribe
description: |
  Elves, gnolls and humans, some of whom are always at [[Black Eagle Camp]]. The
  [[Tomb of Thranisphane]] is their work.
