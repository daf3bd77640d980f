kind: spell
name: Smite Monster
keywords: [slay beast, monster bane, monster slayer]
tags: [attack]
source: page 30
summary: Hurts a monster, and does nothing else.
named_only: true
description: |
  Roll it as an attack. The book mentions it to show that a spell may have a single use, if the use
  is good enough.
