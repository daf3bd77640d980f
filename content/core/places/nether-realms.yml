kind: place
name: Nether Realms
keywords: [hell, abyss, underworld, plane, inferno, netherworld, demon world, infernal]
source: page 54
summary: The dark, fiery and competently administered dimension that demons come from.
type: world
description: |
  A dimension alongside [[Median]], and home to the [[creatures/demon|demons]]. Most who turn up in
  [[Ludor]] have been summoned to do a job and are meant to go back afterwards. The great ones may
  be able to open their own gates, though they tend to send staff.
