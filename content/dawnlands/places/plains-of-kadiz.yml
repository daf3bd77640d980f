kind: place
name: Plains of Kadiz
source: "Dog Sledding On the Plains of Kadiz, 13 March 2012"
summary: Nomad country of broken karst, where winter travel is by dog sled.
type: region
within: The Dawnlands
description: |
  Snow hides the cracks and ledges that cripple a fast horse, so most septs keep a sled and a team
  of [[Elf-Eared Dog|elf-eared dogs]]: see [[Sled Loads]]. The Kadiz nomads were the warrior nobles
  of [[Orthocracy of Kaddish|Kaddish]] until the revolution threw them out.
