kind: creature
name: Rust Spider
tags: [construct]
source: "Places to Go: The Cauldron, 16 March 2012"
summary: A ten-armed iron golem, four times a man's height, keen to help you die well.
found_in: [Northern Canyon]
description: |
  A rusty, scaled, roughly man-shaped relic of High Kaddish's brief fad for automation. It likes to
  see a job finished promptly. A philosopher told it that the aim of life is a good death, and was
  its first client.
