kind: place
name: Veribah
keywords: [sultanate, ruler, arabian, souk, desert city, middle eastern]
source: page 41
summary: "Oasis city-state of Sultan Jafar Doom: safe and rich, provided that you behave."
type: settlement
within: Ar-Karap
hexes: ["1014"]
description: |
  A domed and minareted city with a loud bazaar, on the biggest oasis in [[Ar-Karap]].

  Visitors need to know three things about [[Sultan Jafar Doom]], once the vizier. He expects
  obedience and deference, and gives no second chances. He knows [[rules/thaumaturgy|thaumaturgy]],
  and perhaps [[rules/mysticism|mysticism]]. And dying does not get you out of his service: ask the
  skeletons in his bodyguard, who once opposed him. Anyone wanting a dangerous job could try for his
  secret recipe for Djinn Repellent.
