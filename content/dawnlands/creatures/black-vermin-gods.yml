kind: creature
name: Black Vermin Gods
tags: [devil, god]
source: "The Wards of the Orthocracy: Greyward, 5 March 2012"
summary: Mighty devils who appear as swarms of rats or flies, and trade pest control for sacrifices.
found_in: [Greyward]
description: |
  They possess vermin, and keep them off the faithful so long as the
  [[Cult of the Black Vermin Gods|cult]] supplies criminals. [[Marcion Trin Greyward|Marcion]] says
  that he fetched them from another realm.
