kind: organisation
name: Soulforgers
source: "Places to Go: The Hill of Release, 15 March 2012"
summary: Kaddish's makers of new creatures, who set them free when they have no further use for them.
base: Orthocracy of Kaddish
description: |
  A new Master Forger's first species to breed true gets a specially warm send-off at the
  [[Hill of Release]]. Anyone who spreads their secrets goes to the [[Screaming God]].
