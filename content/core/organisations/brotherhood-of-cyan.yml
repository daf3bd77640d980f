kind: organisation
name: Brotherhood of Cyan
keywords: [blue monks, dreamers, unreal world, dapper mystics]
source: page 34
summary: Well-dressed mystics who hold that the world is a dream.
type: arcane
tradition:
  - mysticism
teaches:
  - Astonishing Leap
description: |
  An order of [[rules/mysticism|mystics]] whose doctrine is that the world is a dream. They take
  their tailoring as seriously as their meditation. Sceptics may take it up with Caffeinous, who is
  on the roof across the street, having jumped.
