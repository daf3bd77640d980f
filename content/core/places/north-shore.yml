kind: place
name: North Shore
keywords: [orthedian lakeside, orthedian fishermen, shard's home]
source: pages 49, 51
summary: Orthedia's side of Murklemere.
type: district
within: Murklemere
description: |
  A few fishing villages belonging to [[Orthedia]]. [[Shard]] comes from here.
