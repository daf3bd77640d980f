kind: creature
name: Dead of the Wastes
tags: [undead]
source: "Places to Go: The Wastes, 18 March 2012"
summary: Victims of the Chains of Life and Death, about a thousand of them still dangerous.
found_in: [Leopard Statue]
