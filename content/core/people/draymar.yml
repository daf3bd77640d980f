kind: person
name: Draymar
keywords: [mercenary captain, mercenary leader, orc commander]
source: page 39
summary: The orc who founded the Dregs.
wants: Able recruits whom nobody else will have.
relations:
  - {with: Draymar's Dregs, stance: founded}
description: |
  This [[races/orc|orc]] does not care what you are or who threw you out, provided that you know
  your trade and can put up with the rest of the company.
