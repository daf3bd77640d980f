kind: person
name: Sultan Jafar Doom
keywords: [usurper, tyrant, despot, desert ruler, sorcerer king]
source: page 41
summary: Once the vizier of Veribah, and now its Sultan.
wants: His laws kept, and due respect.
found_in: [Veribah]
relations:
  - {with: Veribah, stance: rules}
description: |
  A trained [[rules/thaumaturgy|thaumaturgist]], and perhaps a [[rules/mysticism|mystic]] too. Obey
  him and you will do well; offend once and there is no appeal. The young men who stood between him
  and the throne now guard it, as skeletons. He will not say how Djinn Repellent is made.
