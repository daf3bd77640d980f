kind: organisation
name: Undying Strategists
source: "Places to Go: The Wastes, 18 March 2012"
summary: The authorities who loosed the Chains of Life and Death, and want every scrap returned.
description: |
  The Chains, which made [[The Wastes|the Wastes]], are only one of their weapons.
