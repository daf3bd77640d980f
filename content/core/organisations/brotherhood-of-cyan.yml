kind: organisation
name: Brotherhood of Cyan
source: page 34
summary: Well-dressed mystics who hold that the world is a dream.
type: arcane
tradition:
  - mysticism
teaches:
  - Astonishing Leap
description: |
  Since nothing is real, the Brothers reason, it ought to give way to a trained mind in a good
  outfit. One of them, Caffeinous, can jump to a roof across the street, so they may have a point.
  See [[rules/mysticism|Mysticism]].
