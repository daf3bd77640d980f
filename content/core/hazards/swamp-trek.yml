kind: hazard
name: Swamp Trek
aliases:
  - Swamp Crossing
keywords: [bog, marsh journey, mire, wading, slog]
source: page 64
summary: >-
  Crossing the swamp to the shrine: resist 7 or take Failure Ranks. Beebo gives an Upshift.
rank: Average
resisted_with: Endurance or outdoor skills, with an Upshift if Beebo is guiding
effect: Take Failure Ranks equal to the shortfall.
found_in:
  - Polliver
description: |
  Thorns, mud, midges and smells, all the way from [[Polliver]] to the [[Shrine of Azanüt]], treated
  as a single hazard. The ranks lost matter because the party meets a [[Swamp Shambler]] before it
  can rest.
