kind: organisation
name: Beachcombers' Guild
aliases:
  - Beachcombers
source: page 44
summary: Orange-clad salvagers who work the sands near Ko-Sha.
type: guild
base: Bay of Wush
description: |
  They patrol the [[Bay of Wush]] at a run, on account of the mutant beasts. Their interest is in
  wrecks, and a survivor is an obstacle for which they carry a cosh.
