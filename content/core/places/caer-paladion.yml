kind: place
name: Caer Paladion
source: page 45
summary: The seat of Orthedia's king, all shining towers and passing gryphons.
type: settlement
within: Orthedia
description: |
  From here the king of [[Orthedia]] leaves his lords to it, so long as the revenue arrives.
  [[creatures/gryphon|Gryphons]] are common overhead, and the shine on the towers is a full-time
  job.
