kind: place
name: West Shore
keywords: [kadinkian lakeside, kadinkian fishermen]
source: page 49
summary: Kadink's side of Murklemere.
type: district
within: Murklemere
description: |
  A few fishing villages belonging to [[Kadink]]. They will run down the [[North Shore]] and the
  [[East Shore]] for any stranger who is listening.
