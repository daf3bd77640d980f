kind: pack
name: Dawnlands
format: 1
system: openquest
unofficial: true
description: >-
  Part of one GM's setting for OpenQuest, with his house rules and their sums done. It has nothing
  to do with Questers.
authors: [The qmr contributors]
credit: >-
  The Dawnlands and these house rules come from the March 2012 posts of
  [The Retired Adventurer](https://retiredadventurer.blogspot.com/). They are retold here in our own
  words, and the author has not endorsed this.
licence: The setting and the rules belong to their author. The compiler's licence does not cover them.
