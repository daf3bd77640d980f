kind: organisation
name: Kadinkian Intelligence Service
aliases:
  - Kadinkian Intelligence
  - Kadink Intelligence Service
keywords: [secret agents, spy agency, surveillance, spymaster]
source: pages 38, 43
summary: Kadink's state spies, among the best in the Realms.
type: guild
base: Kadink
requires:
  - tag: stealth
suggests:
  - Intrusion
  - Observation
  - Deceit
description: |
  In [[Kadink]] everybody watches everybody, and these are the ones good enough to be paid for it.
  Agents shadow, listen, forge and plot. Their fame is such that an innocent Kadinkian abroad, like
  [[Tibbir]], has trouble being believed.
