kind: organisation
name: Guilds of Greyward
source: "The Wards of the Orthocracy: Greyward, 5 March 2012"
summary: They run the ward's factories, under masters whom Marcion picked.
type: guild
base: Greyward
description: |
  The previous masters went into the Great Gate, the first of the vermin pits. The present ones pay
  [[Cult of the Black Vermin Gods|converts]] better than other workers.
