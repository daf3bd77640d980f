kind: organisation
name: Shiny Gate Watch
keywords: [monster cops, peacekeepers, constables, watchmen]
source: pages 41–42
summary: The police who keep monsters and visitors from harming each other in Shiny Gate.
type: martial
base: Shiny Gate
suggests:
  - Diplomacy or intimidation, above all
  - Some combat ability, ideally for subduing
  - A detective skill or two, such as noticing, searching or questioning
description: |
  The Watch enforces the ban on violence in [[Shiny Gate]], and recruits heavily from the creatures
  of [[Arrganarr]]. For an adventurer it takes some adjusting to: the monster is now the victim, or
  the sergeant. Officers get very good at ending a quarrel before it starts.
