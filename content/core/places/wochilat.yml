kind: place
name: Wochilat
keywords: [rainforest, savannah, african, tropical, tropics, philosophers]
source: pages 48–49, 57–58
summary: The warm southern land of jungle and plain, with an ancient and cultured people.
type: region
within: Ludor
hexes: ["0917", "1016-1018", "1115-1118", "1215-1218", "1316-1317"]
terrain: forest
description: |
  Jungle and open plain, so fruitful that nobody need work very hard to eat. Its great city is
  [[Kangura]].

  - **Where:** The southern tip of [[Ludor]], by one end of the [[Godsmile Mountains]] and bordering
    the [[Plains of Plap]].
  - **People:** Dark-skinned, brightly robed, learned and unhurried. A good day is a pipe and a
    philosophical argument on the temple steps.
  - **Trouble:** [[Jeopard|Jeopards]], the [[Weremantis|weremantis]], whatever lies under Kangura,
    and cannibalism, which is legal within limits for a few jungle tribes. Ask what the limits are.
