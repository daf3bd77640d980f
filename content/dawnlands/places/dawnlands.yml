kind: place
name: The Dawnlands
source: "Another Map of the Dawnlands, 6 March 2012"
summary: The whole setting, 2,000 km from east to west and 1,000 km from north to south.
type: region
description: |
  Home to the townsfolk of the [[Orthocracy of Kaddish]], the nomads of the [[Plains of Kadiz]] and
  the Hill People. A fair part is desert. The [[Cauldron and Hinterland]] map covers one district.
