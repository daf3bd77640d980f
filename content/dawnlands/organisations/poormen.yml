kind: organisation
name: Poormen
source: "Wards of the Orthocracy: The Granary District, 10 March 2012"
summary: One of the two colleges that divide the Granary District.
type: college
base: Granary District
relations:
  - organisation: College of Glorious Struggle
    stance: fundamentally hostile
    note: One stands for the merchants and one for the poor, who hate each other.
errata: |
  The blog does not say outright which college is whose. The names suggest that the Poormen are the
  poor; the order of its lists suggests that they are the merchants.
