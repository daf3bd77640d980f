kind: situation
name: The Worm's Small Change
summary: A treasurer has answered a dragon's bill with a counterclaim.
was: >-
  Each Zar-Riy put off the [[Auld Plaid Worm]] with a polite yearly letter about his loan, until the
  new treasurer, Osip Dreel, sent him a bill for six centuries of sheep.
now: >-
  The Worm is walking to [[Dun Corv]] to save mutton, while the highland chief Morvag Tarn follows
  with every clan that would enjoy watching.
will_be: >-
  In nine days Dreel will refuse him at the gate, the Worm will play until the walls fall down, and
  Tarn will stroll in.
steps:
  - name: The Worm crosses the high pass
    when: Day 2
  - name: The Bogateers try to stop him, briefly
    when: Day 5
  - name: Tarn's clans camp within sight of the walls
    when: Day 7
  - name: Dreel refuses him at the gate
    when: Day 9, at noon
  - name: The walls fall down
    when: Day 9, in the third verse
involves:
  - who: Auld Plaid Worm
    role: Would settle for elevenpence and an apology.
  - who: Zar-Riy's Bogateers
    role: Have been ordered to stop him, and would love to subcontract.
  - who: Dun Corv
    role: Has run out of wax for its ears.
  - who: Scata
    role: One insult away from civil war.
