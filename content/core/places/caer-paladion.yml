kind: place
name: Caer Paladion
keywords: [capital, castle, royal palace, throne, royal court, citadel]
source: page 45
summary: The seat of Orthedia's king, all shining towers and passing gryphons.
type: settlement
within: Orthedia
hexes: ["0907"]
description: |
  The king of [[Orthedia]] reigns from here, and is more interested in tax than in his lords' feuds.
  Servants climb the towers to clean up after the [[creatures/gryphon|gryphons]]. Wear a hat.
