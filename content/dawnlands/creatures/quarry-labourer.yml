kind: creature
name: Quarry Labourer
tags: [undead]
source: "Places to Go: Grey Hill Quarry, 25 March 2012"
summary: One of thousands of zombies and skeletons, about half of them clever and malicious.
found_in: [Grey Hill Quarry]
description: |
  The oldest fell at Black Eagle Pass, and others in [[The Wastes|the Wastes]]; recent hires are
  mostly slaves, bought and killed. Those raised by necromancy are mindless, and work outside. Those
  who rose for want of burial can think, and are kept below, where [[The Joyous|the Joyous]] preach.
