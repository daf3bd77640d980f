kind: spell
name: Pyrotechnics
keywords: [fireworks, ignite, torch, sparks, campfire, candle, firestarter]
tags: [attack, fire]
source: page 51
summary: Makes and controls small flames, for light, kindling or show.
tradition: thaumaturgy
description: |
  It will stand in for a torch, set light to whatever burns, or put on a display in several colours.
  Infernos and walls of flame are beyond it. [[Ronkar the Red]] has it at Average.
