kind: creature
name: Fish Hive-Mind
tags: [monster]
source: "The Cauldron and the Tomb of Thranisphane, 14 March 2012"
summary: A shoal with one intellect, millions of years hence, beyond the tomb's eastern gate.
found_in: [Tomb of Thranisphane]
description: |
  Their slaves, cephalopod gnostics, built them a city round the drowned hill. They stay outside the
  stones, and know of Kaddish only from [[Thranisphane]] and his visitors. The name is ours.
