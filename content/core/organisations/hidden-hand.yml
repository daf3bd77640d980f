kind: organisation
name: The Hidden Hand
keywords: [ninja, spies, shinobi, hired killers, contract killing, covert agents]
source: page 47
summary: Tek Wei's famous secret society of assassins and infiltrators for hire.
type: martial
base: Tek Wei
requires:
  - tag: stealth
suggests:
  - Weapon training
  - Dodging, acrobatics and climbing
  - Disguise, subterfuge and intrusion
description: |
  Everyone in [[Tek Wei]] has heard of it, and no member will admit to having done so. It works for
  any client, mostly killing people or getting into places, and takes pride in always finishing. Do
  not expect a receipt, or even a yes.
