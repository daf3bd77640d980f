kind: organisation
name: City Guard
aliases:
  - Dun Corv City Guard
keywords: [police, town watch, constables, watchmen, cops, law enforcement]
source: page 46
named_only: true
summary: The guards who have to deal with off-duty Bogateers.
type: martial
base: Dun Corv
description: |
  We place them in [[Dun Corv]], whose temples equip the [[Zar-Riy's Bogateers|Bogateers]].
  Arresting professional monster hunters cannot be a popular shift.
