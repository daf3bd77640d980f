kind: place
name: The Classic Inn
keywords: [tavern, pub, bar, jobs, quest board, notice board, happy hour, bar brawl, alehouse]
tags: [tavern]
source: page 44
summary: Where Ko-Sha's adventurers meet and find work, under the eye of Dun Mastrin.
type: inn
within: Ko-Sha
description: |
  Start an adventure here: work is advertised on the wooden pillars, and can be discussed in a
  booth. Finish talking by nine, when Angry Hour brings sixty minutes of free beer and chair legs.

  Do not count on [[Dun Mastrin]], the owner, for a rescue. He has powerful magic, but would rather
  see how you manage.
