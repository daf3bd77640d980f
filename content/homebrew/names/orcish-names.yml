kind: names
name: Orcish Names
summary: Names for roaming orcs, and for those who have taken up civilisation.
names:
  - Gharuk Elfgnawer
  - Mogga Elfgnawer
  - Snib Elfgnawer
  - Urzha Longsniff
  - Brug Doily
  - Krazh Twohelpings
  - Hagra Antimacassar
  - Dorg Antimacassar
  - Thokk Bonecracker
  - Yagga Windnose
  - Murg Esquire
  - Oshka Trailbiter
  - Grubb Teaspoon
  - Varzha Teaspoon
  - Little Ukk Teaspoon
  - Nana Skarg Teaspoon
  - Ruzk Marrowfinder
  - Shagga Parasol
  - Drukk Nightloper
  - Ulga Boarwrestler
  - Narg Cufflink
  - Bolsha Cufflink
  - Zogra Leavesnothing
  - Hrukk Yours-Faithfully
  - Gazha Stumpthrower
  - Torg Napkin
  - Muzga Redbristle
  - Krell Redbristle
  - Ogg Redbristle
  - Skurr Rainsleeper
  - Bagra Mantelpiece
  - Vrokk Earcounter
  - Lurza Pardon
  - Gnarl Threerivers
  - Ushka Threerivers
  - Durzh Hatstand
  - Ragga Coldcamp
  - Orrk Sideboard
  - Khazza Stillhungry
  - Wugg Monocle
description: |
  Roaming [[races/orc|orcs]] are named for deeds. Settled ones pick something that sounds refined.
