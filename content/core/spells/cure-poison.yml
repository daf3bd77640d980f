kind: spell
name: Cure Poison
keywords: [neutralise, antidote, remove venom, antivenom, antitoxin, detox, purge toxin]
tags: [healing]
source: page 53
summary: Heals the effects of poison within the scene, which ordinary healing seldom can.
description: |
  Most [[qualities/poison|poisons]] yield within a scene only to a remedy made for the purpose. This
  is one, as a spell or as a potion. For how much magical healing restores, see [[Recovery]].
