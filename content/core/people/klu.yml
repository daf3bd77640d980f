kind: person
name: Klu
keywords: [eldritch horror, insanity, madness, squid head]
source: pages 36, 67
summary: One of Azanüt's two named lieutenants, and not to be looked at.
relations:
  - {with: Azanüt, stance: serves}
description: |
  Like many who serve the Demon Lord, Klu has been twisted out of shape. The head is swollen and
  tentacled, and even [[Deranging Delineation of Klu|a likeness of it]] sends people mad.
