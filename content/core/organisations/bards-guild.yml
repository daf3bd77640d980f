kind: organisation
name: Bards' Guild
aliases:
  - Bards
source: page 38
summary: Singers of their own romantic disappointments, and little use for news.
type: guild
description: |
  The repertoire is chiefly laments for rich and lovely people who have shown the singer the door.
  Anyone who wants to know what is happening in the world asks the [[Tinkers' Guild]].
