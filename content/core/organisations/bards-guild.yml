kind: organisation
name: Bards' Guild
aliases:
  - Bards
keywords: [musicians, minstrels, entertainers, troubadours, ballads, poets, performers]
source: page 38
summary: Singers of their own romantic disappointments, and little use for news.
type: guild
description: |
  Book one for a sad song about a lost love. For news, ask the [[Tinkers' Guild]], unless the news
  you want is how the bard is feeling.
