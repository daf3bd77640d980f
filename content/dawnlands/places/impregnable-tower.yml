kind: place
name: Impregnable Tower
source: "Places to Go: The Hill of Release, 15 March 2012"
summary: The soulforgers' sealed stone tower, four storeys high with a balcony round the top.
type: landmark
within: Hill of Release
description: |
  The [[Soulforgers]] keep it shut by decree and by magic. While they are away, the
  [[Thurakan Himex]] minds it.
