kind: organisation
name: College of the Righteous
source: "The Wards of the Orthocracy: Greyward, 5 March 2012"
summary: Greyward's own college, which Marcion took over by packing the vote.
type: college
base: Greyward
relations:
  - organisation: Guilds of Greyward
    stance: fundamentally allied
    note: They rule the ward together, with Marcion.
