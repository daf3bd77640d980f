kind: organisation
name: Phlogistonic Symposium
aliases:
  - Symposium
keywords: [pyromancers, fire wizards, mad scientists, explosions, flame mages, fire research]
source: page 39
summary: A college of kindly, absent-minded fire magi, kept on an island of their own.
type: arcane
tradition:
  - thaumaturgy
base: Ablarang
requires:
  - tag: fire
suggests:
  - Kindly but absent-minded
  - A knack for surviving accidents
  - Nothing that looks too much like competence
description: |
  These magi hold that one energy drives everything in the universe, and that wonderful things will
  follow once they have harnessed it. So far they have fire.

  Their last home town paid them handsomely to relocate to [[Ablarang]], in
  [[places/swarm|the Swarm]]. Members mean well, and usually walk out of the wreckage unhurt.
