kind: prop
name: Jewelled Chalice
aliases:
  - Jeweled Chalice
keywords: [goblet, grail, gem encrusted, drinking vessel]
source: page 67
summary: A valuable cup, worth +4 on one trade, with no cult markings to explain.
rank: Expert
type: one-shot
found_in:
  - Shrine of Azanüt
description: |
  [[Killian Blackstar]]'s party has already turned this up in the final chamber. Unlike the
  [[Evil Silverware]], it can be [[Buying and Selling|sold]] anywhere respectable.
