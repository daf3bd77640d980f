kind: place
name: The Grand Shack
keywords: [guildhall, ramshackle, shanty, tinker hq]
source: page 38
summary: The Tinkers' Guild's patchwork headquarters in Ko-Sha.
type: landmark
within: Ko-Sha
description: |
  The one fixed address of the [[Tinkers' Guild]], whose other centres are wandering camps.
  Generations of additions have left no two parts matching. Anyone besieging it will be encouraged
  by the falling debris, and should not be.
