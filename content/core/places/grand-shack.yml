kind: place
name: The Grand Shack
source: page 38
summary: The Tinkers' Guild's patchwork headquarters in Ko-Sha.
type: landmark
within: Ko-Sha
description: |
  Most centres of the [[Tinkers' Guild]] are wandering camps. This one stays put, and is all
  extension and no original, in every material going. It sheds the occasional piece, but is much
  harder to knock down than it looks.
