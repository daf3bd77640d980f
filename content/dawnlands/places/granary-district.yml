kind: place
name: Granary District
aliases:
  - Granary
source: "Wards of the Orthocracy: The Granary District, 10 March 2012"
summary: The city's fortified bank and mint, with its angriest poor packed round it.
type: district
within: Orthocracy of Kaddish
description: |
  Behind ring upon ring of limestone wall, grain merchants issue the paper money, enforce contracts
  and guard the savings of the rich, honestly. Nothing in the ward may overtop the inner wall.

  Beyond the merchants' barricaded streets are slums. The wagon avenues from the Guardhouse Ward are
  handy for [[Organise Riot|starting a riot]], and the alleys for leaving one. The [[Poormen]] and
  the [[College of Glorious Struggle]] divide the ward.
