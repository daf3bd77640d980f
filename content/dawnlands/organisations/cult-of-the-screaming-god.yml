kind: organisation
name: Cult of the Screaming God
aliases:
  - Priests of the Screaming God
source: "The Spire of the Screaming God, 8 March 2012"
summary: An ancient, respected and conservative priesthood, whose main duty is feeding time.
type: cult
base: Spire of the Screaming God
description: |
  They lower the condemned to the [[Screaming God]] on a rope, with a lantern, so that the end can
  be watched and written down. Just pushing people in is for amateurs.
