kind: organisation
name: McGibbet's
keywords: [restaurant, takeaway, hot dogs, street food, franchise, snack stall]
source: page 42
summary: A chain of fast-food carts on the main routes through Arrganarr.
type: guild
base: Arrganarr
description: |
  Found wherever travellers stop in [[Arrganarr]]. The hob dogs are a local favourite.
  [[races/hobling|Hoblings]] should neither ask nor linger.
