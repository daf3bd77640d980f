kind: place
name: Spire of the Screaming God
source: "The Spire of the Screaming God, 8 March 2012"
summary: An orderly ward round a 100 m obelisk, and a pit where thieves are thrown to a god.
type: district
within: Orthocracy of Kaddish
description: |
  The obsidian Spire bears the Old Crimes in the runes of the Dawnmen, one of two surviving copies
  of that abolished code. Across the market, 50 m to the north, is the unfenced pit of the
  [[Screaming God]]. There is little shoplifting.

  Clan heads and rich merchants like to live here. A black handprint on a door claims the protection
  of the god and [[Cult of the Screaming God|its priests]], and the [[Traitor Slayers]] watch the
  streets.
