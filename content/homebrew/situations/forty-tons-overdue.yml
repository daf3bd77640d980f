kind: situation
name: Forty Tons Overdue
summary: >-
  A weight put off for two centuries is about to arrive, and a clerk has changed the address.
was: >-
  Comptroller Anselm Tare of the [[Worshipful Company of Adjusters]] worked out where the founder's
  forty deferred tons would land, and found that he lived there.
now: >-
  He has moved the brass marker that draws them into the cellar of [[The Classic Inn]], and his
  apprentice, Linnet Carry, has been locked in the archive for noticing.
will_be: >-
  Next week Tare will be at the seaside when the weight arrives, in the middle of Angry Hour.
steps:
  - name: Linnet Carry's note is found in a returned ledger
    when: Today
  - name: Small change begins to fall on the Inn
    when: In two days
    description: It is the interest, which comes first.
  - name: Tare leaves for the seaside
    when: In five days
  - name: The forty tons arrive
    when: In a week, at Angry Hour
involves:
  - who: Worshipful Company of Adjusters
    role: Cares only that the weight lands somewhere, and is signed for.
  - who: Honourable Society of Finders
    role: Moved the marker for Tare, and would find it again for a reward.
  - who: The Classic Inn
    role: Dun Mastrin knows what is in his cellar, and is curious to see who else works it out.
