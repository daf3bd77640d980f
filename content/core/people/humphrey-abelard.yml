kind: person
name: Humphrey Abelard
keywords: [mayor, regent, politician, city leader]
source: page 44
summary: The Steward of Ko-Sha.
wants: His own way, with the Council too busy to object.
found_in: [Ko-Sha]
relations:
  - {with: Ko-Sha, stance: governs}
  - {with: Council of Bastards, stance: answers to, note: In theory.}
description: |
  The city has no king any more, and he does the job. Whenever the [[Council of Bastards]] might
  get in his way, he finds its members something to quarrel about.
