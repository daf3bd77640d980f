kind: place
name: Bynight
keywords: [goth city, concentric, terraced city, pit city]
source: page 42
summary: Groth's greatest city, built in rings down the inside of a crater.
type: settlement
within: League of Groth
hexes: ["1110"]
description: |
  Something enormous from [[Plains of Plap|Plap]] once landed in the south of the
  [[League of Groth|League]], and its biggest and strongest city now lines the hole. Circular
  streets step down to [[Ebonmoon Lake]]. The lower the address, the better the family, so social
  climbing is done downhill.
