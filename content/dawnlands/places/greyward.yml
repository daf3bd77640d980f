kind: place
name: Greyward
source: "The Wards of the Orthocracy: Greyward, 5 March 2012"
summary: The city's smoky workshop, with nearly a fifth of its people in eight square kilometres.
type: district
within: Orthocracy of Kaddish
description: |
  The only ward beyond the North Canal, and now partly walled off as well. Most of Kaddish's
  halflings toil here, among charcoal fires, slaves and undermined tenements.

  [[Marcion Trin Greyward|Marcion]] rules with the [[Guilds of Greyward|guilds]] and the
  [[College of the Righteous]], and keeps slavers and gang wars off the streets. A dragonman caught
  alone is killed, and his head displayed where [[Snakes Ward]] can see it.
