kind: place
name: Snakes Ward
source: "The Wards of the Orthocracy: Greyward, 5 March 2012"
summary: Cassius's ward, which faces Greyward over the North Canal and trades raids with it.
type: district
within: Orthocracy of Kaddish
description: |
  Its master is [[Cassius]], and its patron cult the [[Cult of Red and Blue Snakes]].
