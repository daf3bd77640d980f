kind: pack
name: Tuesday Group
format: 1
requires: [core]
picture: {file: fens.png, alt: The fens at dawn, credit: Drawn by the GM}
