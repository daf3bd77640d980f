kind: organisation
name: Cult of Azanüt
aliases:
  - Azanüt's Cult
keywords: [cultists, evil, devil worship, dark sect, evil priests, acolytes]
source: pages 64–67
summary: The worshippers of the Demon Lord Azanüt, and a dependable source of villains.
type: arcane
tradition:
  - miracle
god: Azanüt
teaches:
  - Lashing Tentacles of Night
  - Create Undead
  - Deranging Delineation of Klu
description: |
  The servants of [[gods/azanut|Azanüt]] go in for black robes, tentacles and raising the dead, if
  the young priest [[Killian Blackstar]] is any guide. A priest needs [[Ordination]].

  The cult once stored its artefacts in a [[Shrine of Azanüt|shrine]] near [[Polliver]]. The library
  there might point to other sites, or to members in unexpected places.
