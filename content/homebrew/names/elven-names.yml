kind: names
name: Elven Names
summary: Lovely names for people you should not go home with.
place: Yrisiriel Forest
names:
  - Ilverael Vaelithar
  - Saethis Vaelithar
  - Ymmerin Vaelithar
  - Aurisiel Thenn
  - Caelivex Orruin
  - Nimrathe Ysolune
  - Eshariel Quive
  - Lorivane Scalpelline
  - Tissael Scalpelline
  - Velisande Irrith
  - Othiriel Maun
  - Faelix Ennuiel
  - Syrravel Aloeth
  - Maerith Dwinnowen
  - Ulisse Dwinnowen
  - Corivael Dwinnowen
  - Ithrenne Sool
  - Belisiel Vivisse
  - Rhaevin Olloryn
  - Yssamir Lethe
  - Thessaly Languorel
  - Anwyr Languorel
  - Ciriveth Aumbry
  - Elunor Pharielle
  - Jaelith Sevrin
  - Oriane Tedielle
  - Quillevar Issime
  - Naevys Suturiel
  - Hyrael Suturiel
  - Aelwis Morrowain
  - Dathiel Eriseth
  - Isquire Velloun
  - Luthavel Nyss
  - Merisiane Tinctuviel
  - Pellith Tinctuviel
  - Zaelor Tinctuviel
  - Sarivel Oun
  - Vyrenne Alembiel
  - Wisteriel Thrane
  - Evrael Jade
description: |
  An [[races/elf|elf]] changes names every few centuries, when the old one becomes known.
