kind: names
name: Wochilat Names
summary: Unhurried names from the oldest civilisation.
place: Wochilat
names:
  - Temabo Kaldumai
  - Ishara Kaldumai
  - Olu-Ren Kaldumai
  - Sarabus Oneth
  - Nyelle Tokorat
  - Dumaro Veshti
  - Akelu Zandaal
  - Imbrel Maruvel
  - Koshana Maruvel
  - Tolomus Ekwe
  - Zenabi Horuun
  - Belisar Umbata
  - Yewane Solokai
  - Mandiru Tezolat
  - Efulin Tezolat
  - Old Pashku Tezolat
  - Oberu Kintaal
  - Halimbe Dessuk
  - Jorobus Amaan
  - Wenache Ulomé
  - Sefiru Balangat
  - Anouke Washaal
  - Tiberu Washaal
  - Kemmet Olorai
  - Lusala Pendurat
  - Okarus Nemb
  - Chiame Ruvala
  - Dessabo Ixal
  - Marabel Orolumbe
  - Ozumo Orolumbe
  - Senki Orolumbe
  - Ebbanu Quaal
  - Noshira Tamblat
  - Ravabus Ilunde
  - Umelle Gathaal
  - Pelumo Dorogat
  - Savanti Dorogat
  - Iyabel Shuun
  - Votaru Meleke
  - Zikala Ambrat
description: |
  It is good manners to say the whole name, and to have nowhere else to be.
