kind: creature
name: Screaming God
tags: [god]
source: "The Spire of the Screaming God, 8 March 2012"
summary: A silent heap of mouths and tentacles in a 50 m pit; its meals do the screaming.
found_in: [Spire of the Screaming God]
description: |
  Purple-black, shapeless, and well supplied with stings, suckers and compound eyes. It is not
  always in view, and nobody knows how far its chamber runs. Traitors, arsonists and those who leak
  the secrets of soul-forging are fed to it by [[Cult of the Screaming God|its priests]].
