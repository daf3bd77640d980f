kind: hazard
name: Spiked Pit Trap
aliases:
  - Spike Pit
keywords: [stakes, impale, skewer, punji]
source: page 61
summary: >-
  A pit with two Good Qualities: both apply to falling in, and only Deep to climbing out.
qualities:
  - Good [+2] Deep
  - Good [+2] Big Pointy Spikes
resisted_with: Agility or toughness for the fall; climbing to get out
effect: >-
  Falling in faces both Qualities (+4, or target number 11), and the shortfall is Damage Ranks.
  Climbing out faces only Deep (+2, or target number 9).
description: |
  The book's example of a [[Hazards|hazard]] written up like a character, so that different parts of
  it matter at different moments.
errata: |
  The book says that the two Qualities gang up, but gives no number. We add their modifiers, which
  makes the fall Expert.
