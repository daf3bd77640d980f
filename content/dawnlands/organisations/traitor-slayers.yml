kind: organisation
name: Traitor Slayers
source: "The Spire of the Screaming God, 8 March 2012"
summary: The college that mans the barricades round the Spire, day and night.
type: college
base: Spire of the Screaming God
