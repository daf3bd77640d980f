kind: organisation
name: Cult of Red and Blue Snakes
source: "The Wards of the Orthocracy: Greyward, 5 March 2012"
summary: The patron cult of Snakes Ward, and an enemy of the Black Vermin Gods.
type: cult
base: Snakes Ward
