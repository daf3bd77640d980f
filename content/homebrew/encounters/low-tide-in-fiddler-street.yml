kind: encounter
name: Low Tide in Fiddler Street
summary: "An easy fight for the Odd Lot: two wushwashes and the muggers whom they interrupted."
place: Fiddler Street
foes:
  - who: Wushwash
    count: 2
    note: >-
      Each grabs the shiniest thing in sight and makes for the drain. One has a Stinger, and the
      other Fast Talking.
  - who: Thug
    count: 4
    minions: true
    note: >-
      They were here first, and fight anyone between them and the takings. They run when two are
      down.
loot:
  - Pocket Change
  - Petty Valuables
description: |
  A warm-up for [[The Odd Lot]]. A mugging is going smoothly until the drain covers lift. The street
  is narrow and slimy, and a thrown coin will send either beast, or any thug, after it.

  The valuables are in the wushwashes' bath, ten feet down. For a smaller party, use one wushwash.
