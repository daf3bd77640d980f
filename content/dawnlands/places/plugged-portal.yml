kind: place
name: Plugged Portal
source: "Places to Go: The Wastes, 18 March 2012"
summary: An open portal, stopped up by the corpse of an arch-devil.
type: landmark
within: The Wastes
hexes: [0910]
terrain: waste
description: |
  Triliths mark the spot; at full moon their runes shine green. The [[Arch-Devil]]'s bones are worth
  a great deal, but carving them out lets the [[Lesser Devil|lesser devils]] through.
