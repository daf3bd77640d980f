kind: organisation
name: College of Glorious Struggle
source: "Wards of the Orthocracy: The Granary District, 10 March 2012"
summary: The Poormen's rival for the Granary District.
type: college
base: Granary District
description: |
  See [[Poormen]] for the doubt over which side it takes.
