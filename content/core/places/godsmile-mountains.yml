kind: place
name: Godsmile Mountains
aliases:
  - Godsmile
keywords: [rain shadow, crescent range, desert mountains, gnome hills]
source: pages 49, 56
summary: The south-western arc of peaks that keeps the rain off Ar-Karap.
type: mountains
within: Ludor
hexes: ["0712-0715", "0811", "0815-0816", "0916"]
terrain: mountains
description: |
  The range curves from [[Kadink]] at its northern end to [[Wochilat]] at its southern. Inside the
  curve is the desert of [[Ar-Karap]]; outside, the middle of the range falls away west into
  [[the Snaggles]]. [[creatures/gnome|Gnomes]] build their mounds in the foothills.
