kind: creature
name: Great Serpent
tags: [monster]
source: "The Cauldron and the Tomb of Thranisphane, 14 March 2012"
summary: Must be fought by anyone who takes the western gate of Thranisphane's tomb.
found_in: [Tomb of Thranisphane]
description: |
  It lives at the hill some two hundred years ago. The southern gate shows a great serpent's
  skeleton, which may be some comfort.
