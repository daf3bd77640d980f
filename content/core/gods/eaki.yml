kind: god
name: Eaki
keywords: [sea, ocean, rivers, wisdom, smiths, learning, invention, artisans, scholars]
source: pages 36–37, 70
summary: Greater god of water, knowledge and craft, and the brains of the pantheon.
standing: greater
domains:
  - water
  - knowledge
  - craft
description: |
  The gods' adviser and schemer. It was Eaki who tidied the
  [[rules/roll-of-the-heavens|Roll of the Heavens]] by ordering every lesser god into one of four
  Celestial Estates: the Wild, the Hearth, the College and the Sanctum. Some gods have become
  fiercely competitive about it. The rest think it silly, but not within Eaki's hearing.
