kind: names
name: Kadinkian Names
summary: Names that a Kadinkian may admit to.
place: Kadink
names:
  - Orlik Sedgewary
  - Nessik Murrowcott
  - Dorvan Murrowcott
  - Ilka Murrowcott
  - Vesk Tolliwade
  - Pim Askance
  - Hedrik Sloom
  - Jessamy Quillfen
  - Torvik Drabbelow
  - Anneke Drabbelow
  - Ludo Sidelong
  - Marrit Eelcott
  - Osk Vetterby
  - Sanna Wickmire
  - Brannik Dunt
  - Ketta Pollidrake
  - Rulf Pollidrake
  - Odile Pollidrake
  - Little Rulf Pollidrake
  - Yorrik Slake
  - Tilde Harrowmarsh
  - Fennik Oule
  - Grisel Underreed
  - Davit Squelling
  - Mirka Lathercott
  - Ondry Skint
  - Velma Skint
  - Harl Bittern
  - Zeb Tarrywade
  - Lisbet Crake
  - Wendik Noyle
  - Corva Stiltley
  - Emmerik Dabb
  - Runa Vandersump
  - Jorik Vandersump
  - Posk Leechman
  - Aldith Mizzle
  - Stellan Gault
  - Ivka Peerabout
  - Nobody Much Hask
description: |
  Expect to be asked why you want to know.
