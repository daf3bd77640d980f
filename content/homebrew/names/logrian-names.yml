kind: names
name: Logrian Names
summary: Names for all three classes of Logrin.
place: Logrin
names:
  - Sir Aubrey Fanshingle
  - Lady Honoria Fanshingle
  - Bunty Fanshingle
  - Edwin P. Docket
  - Bert Clagg
  - Dame Philippa Strake-Varley
  - Muriel T. Blotting
  - Sal Hodd
  - Lord Peregrine Ampleforthwith
  - Norris J. Pendlewick
  - Enid R. Pendlewick
  - Stan Thole
  - Dot Thole
  - Reg Thole
  - Captain Jocelyn Harbinger-Mews
  - Cedric L. Minuting
  - Flo Grout
  - Lady Araminta Quoit
  - Wilfred A. Staple
  - Ern Tack
  - Sir Tarquin Overmantel
  - Lady Cressida Overmantel
  - Hilda M. Carbonby
  - Madge Splice
  - Admiral Lucan Trumpingale
  - Basil K. Triplicott
  - Sid Noggs
  - Peg Noggs
  - Viscount Hilary Dimsworthy
  - Agnes W. Pidgeonhole
  - Wal Keel
  - Dame Ottoline Spurge
  - Lionel F. Margin
  - Vi Bunt
  - Sir Rollo Haugh-Haugh
  - Constance B. Tepping
  - Arnold B. Tepping
  - Len Daub
  - Lady Verity Gallopby
  - Gert Swill
description: |
  A title means wine, an initial means tea, and one syllable means beer.
