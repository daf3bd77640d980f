kind: place
name: Western Sea
keywords: [ocean, high seas, shipping lanes, voyage]
source: pages 44, 47
summary: The sea off Ludor's west coast, with Logrin in it and Logrin's navy on it.
type: water
within: Ludor
hexes: ["0104-0106", "0203-0205", "0303-0306", "0404-0407"]
terrain: water
description: |
  The [[Logrin Navy]] is the strongest fleet here and guards the trade routes of [[Logrin]]. Boats
  from [[Pizzle Bay]] work the coast, after whales or villages.
