kind: spell
name: Summon Insect Swarm
tags: [attack]
aliases: [Insect Swarm]
keywords: [bugs, bees, locusts, wasps, hornets, gnats]
source: page 9
summary: Calls up a cloud of insects to plague somebody.
named_only: true
description: |
  Take the range and duration from the [[Magic Effects Table]]. If the insects need Qualities,
  [[qualities/swarm|Swarm]] at the spell's Rank will do.
