kind: names
name: Hobling Names
summary: Long names for short people.
names:
  - Barnabellus Crumbworthington
  - Philomena Crumbworthington
  - Tiny Maximilian Crumbworthington
  - Hyacinthia Nibblesworth
  - Octavius Wainscotting
  - Marigolda Seedcake-Burrows
  - Thelonius Cheekpouch
  - Wilhelmina Cheekpouch
  - Peregrinus Rindlehoarder
  - Araminty Scamperdown
  - Cornelius Underlarder
  - Euphemia Whiskerington
  - Bartleby Gnawbridge
  - Clementina Gnawbridge
  - Horatio Gnawbridge
  - Great-Aunt Sophronia Gnawbridge
  - Ignatius Thistlebottom
  - Petronella Oatenshaw
  - Montgomery Skirtingboard
  - Theodosia Hazelhusk
  - Archimandus Fortybreakfasts
  - Lavinia Fortybreakfasts
  - Dulcibella Trapspringer
  - Fitzwilliam Barleymow
  - Georgiana Tailwhisk
  - Hieronymus Piecrust
  - Isadorabel Haystackleton
  - Leopoldo Haystackleton
  - Jemimah Haystackleton
  - Nathanielius Squeakworthy
  - Ottilina Drainpiper
  - Ptolemy Butterdish
  - Rosalinda Cornbinnacle
  - Sebastopher Dormouseley
  - Tabithetta Dormouseley
  - Ulyssander Pantrywise
  - Valentinia Quickpaw
  - Wolfgangulus Mildcheddar
  - Xanthippa Hedgerowe
  - Pip
description: |
  A [[races/hobling|hobling]] will answer to less if there is food in it.
