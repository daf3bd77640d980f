kind: place
name: The Classic Inn
source: page 44
summary: Where Ko-Sha's adventurers meet and find work, under the eye of Dun Mastrin.
type: inn
within: Ko-Sha
description: |
  Roomier than it looks, with private booths for shady patrons and job notices stuck all over the
  roof posts. Angry Hour runs from nine to ten; the house supplies the beer and the chair legs.

  **Dun Mastrin**, the owner, is a tiny, balding, white-haired man in red, with sharp blue eyes and
  a pipe. He is apparently not a [[creatures/gnome|gnome]]. His magic is formidable and of no known
  kind. He will use it for himself, his staff or the building, while customers in difficulties count
  as the entertainment.
