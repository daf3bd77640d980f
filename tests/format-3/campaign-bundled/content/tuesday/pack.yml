kind: pack
name: Tuesday Group
format: 1
requires: []
