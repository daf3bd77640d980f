kind: place
name: Shiny Gate
keywords: [monster town, neutral ground, truce, no fighting, friendly monsters]
source: page 41
summary: Arrganarr's border trading town, where monsters are citizens and violence is banned.
type: settlement
within: Arrganarr
hexes: ["1309"]
description: |
  A small town where anything at all may be ahead of you in the queue, and you may not hit it. The
  [[Shiny Gate Watch]] sees to that. If both sides consent, they can take the matter to one of the
  official duelling grounds.

  The monsters have done their best to make outsiders feel welcome, and the result is relentlessly
  pastel and friendly. For a night out, try [[Moss-eyes' Tavern]].
