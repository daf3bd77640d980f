kind: creature
name: Thurakan Himex
tags: [monster]
source: "Places to Go: The Hill of Release, 15 March 2012"
summary: A guardian of glass and shadow, whose gaze kills anyone who lacks the command word.
found_in: [Impregnable Tower]
description: |
  It keeps the tower while the [[Soulforgers]] are not using it.
