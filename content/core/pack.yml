kind: pack
name: Rulebook
format: 1
requires: []
book: Questers of the Middle Realms
description: >-
  The creatures, peoples, gods, places and rules of the printed book, retold in brief.
  Each entry gives its page. It is an aid to memory, and no substitute for the book.
authors: [The qmr contributors]
credit: >-
  *Questers of the Middle Realms* is by Tim Gray, © 2006, and published by Silver Branch Games.
  It uses the PDQ System, © 2005 Chad Underkoffler, of Atomic Sock Monkey Press.
  This reference is unofficial, and neither has endorsed it.
licence: >-
  The game, its names and its setting belong to their owners, who reserve all rights.
  The MIT licence of the compiler does not extend to them.
rulings:
  - entry: Jefferson the Barbarian
    quality: Barbarian
    starts_at: Expert
    reason: It is who he is, not a trade he learned (page 13).
  - entry: Ronkar the Red
    quality: Knowledgeable
    starts_at: Expert
    reason: The book prints him so, as a starting character (page 51).
  - entry: Karabus Kraal
    quality: Well-Read
    starts_at: Expert
    reason: The book prints him so, as a starting character (page 51).
