kind: organisation
name: Weasel Riders of Helongor
aliases:
  - Weasel Riders
keywords: [ferret cavalry, mounted warriors, steppe cavalry, outriders]
source: pages 42–43
summary: Helongor's warrior elite, who patrol the grasslands on giant weasels.
type: martial
base: Helongor
requires:
  - tag: riding
  - tag: fighting
  - quality: Weasel Companion
suggests:
  - Fancy tricks of riding or fighting
  - Fine inherited gear
description: |
  Each Rider is closely bonded to one [[Giant Weasel|giant weasel]], a fierce, clever mount that is
  very fast in short bursts. They wear mail and a helmet, perhaps set with a late weasel's teeth,
  and carry spear and sword. Patrols are cool towards strangers and colder towards
  [[races/orc|orcs]].

  [[Weasel Companion]] sets the mount's abilities and the strength of the bond. It follows the rules
  for [[rules/familiars|familiars]], but is not Arcane.
