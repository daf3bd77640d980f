kind: place
name: Veribah
source: page 41
summary: "Oasis city-state of Sultan Jafar Doom: safe and rich, provided that you behave."
type: settlement
within: Ar-Karap
description: |
  Domes, minarets and a deafening bazaar, on the biggest oasis in [[Ar-Karap]].

  Sultan Jafar Doom used to be the vizier. He is trained in [[rules/thaumaturgy|thaumaturgy]], and
  perhaps in [[rules/mysticism|mysticism]] too. The lawful and respectful do well under him; the
  rest are punished at once and without mercy. The young men who opposed his promotion now guard
  him, as skeletons. How he makes Djinn Repellent is a state secret.
