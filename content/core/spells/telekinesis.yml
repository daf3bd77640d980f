kind: spell
name: Telekinesis
keywords: [levitate, lift with the mind, psychokinesis, psychic push, float things]
source: page 34
summary: Moves things by force of mind.
named_only: true
description: |
  One of the book's examples of what [[rules/mysticism|mysticism]] can do. Run it as
  [[Move Objects]].
