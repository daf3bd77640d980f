kind: rule
name: Mysticism
aliases:
  - mystic powers
  - psychic powers
  - psionics
  - inner powers
keywords: [monk, ki, chi, martial arts, mind powers, telepathy, meditation, psion, mind reading,
  clairvoyance, esp, mentalist, psi, mind over matter, yogi, psychokinesis, ascetic]
source: pages 34–35
summary: >-
  Mystics use the plain casting and fatigue rules, helped by willpower, calm or inner strength. They
  need no Favour or components, and have no wild magic.
topic: Magic
description: |
  Mystic orders teach only powers of the mind and body: reading thoughts, moving things by will, far
  sight, trances, mastery of pain and the like.

  - Follow [[Casting]] and [[Fatigue]] as written. A Quality that helps to cast a power cannot also
    help with its fatigue.
  - [[Overcasting]] can still go awry.
  - Mystics have nothing like [[Talismans and Relics]], and seldom learn [[Enchanting]].

  [[Shard]] is a sample mystic.
