kind: place
name: East Shore
keywords: [groth lakeside, groth fishermen]
source: page 49
summary: Groth's side of Murklemere.
type: district
within: Murklemere
description: |
  A few fishing villages belonging to the [[League of Groth]]. Like those of the [[North Shore]] and
  the [[West Shore]], they only pretend to dislike the others.
