kind: organisation
name: Wilderness Adventure Guides Guild
aliases:
  - Wilderness Guides
  - Adventure Guides Guild
keywords: [scouts, trackers, tour guides, mountain guides, outdoorsmen]
source: page 13
summary: Guides who see paying southerners safely through the wilds of Valharia.
type: guild
base: Valharia
description: |
  Perhaps the business venture of a retired [[Valhar Rangers|Ranger]], and open to men, as the
  Rangers are not. Its guides charge visitors for what any Valhar does on the way to work, such as
  crossing a blizzard or seeing off a narwalrus. [[Jefferson the Barbarian]] trained here.
