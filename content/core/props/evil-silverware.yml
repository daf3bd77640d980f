kind: prop
name: Evil Silverware
keywords: [cutlery, dishes, unholy silver, dinner service]
source: page 65
summary: Cult tableware worth +2 on one trade, if you can find a buyer who overlooks the markings.
rank: Good
type: one-shot
found_in:
  - Shrine of Azanüt
description: |
  Goblets, candlesticks and so forth, from whichever of the shrine's two storerooms is opened first.
  The markings mean that not every shop will do for [[Buying and Selling|selling it]].
