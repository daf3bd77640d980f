kind: creature
name: Elf-Eared Dog
aliases:
  - sled dog
tags: [animal]
source: "Dog Sledding On the Plains of Kadiz, 13 March 2012"
summary: A clever, husky-like sled dog of 40 to 50 kg, about 3 ft at the shoulder.
found_in: [Plains of Kadiz]
description: |
  Thick-coated, mostly grey and white, and also used to herd, guard and warm the house. Boys of the
  Kadiz and the Hill People get a puppy as they learn to talk, and a sept's dogs usually outnumber
  its people by two to one or more. See [[Sled Loads]].
