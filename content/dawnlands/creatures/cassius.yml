kind: creature
name: Cassius
tags: [person]
source: "The Wards of the Orthocracy: Greyward, 5 March 2012"
summary: Master of Snakes Ward, and Marcion's rival in the coming civil war.
found_in: [Snakes Ward]
description: |
  See [[Marcion and Cassius]].
