kind: place
name: Orthocracy of Kaddish
aliases:
  - Kaddish
  - Orthocracy
source: "Crimes, Justice and Government in Kaddish, 8 March 2012"
summary: A city state with three crimes, no police, and arbiters that you choose for yourself.
type: settlement
within: The Dawnlands
description: |
  One great city, with the Exile, Reservoir and Muster wards outside it and settlers along the
  rivers. It was the kingdom of High Kaddish until the revolution, some two hundred years ago.

  Only arson, injuring others and treason (seeking a crown) are forbidden. Each carries death on
  paper and compensation in practice. The Assembly of the People last met 150 years ago.

  A quarrel goes either to the bystanders, until the local college breaks up the riot, or to an
  **orthocrat**: a priest, clan head or other power whose rulings you have agreed to accept. People
  have several, and shop around. See [[Find Convenient Orthocrat]] and [[Organise Riot]].
