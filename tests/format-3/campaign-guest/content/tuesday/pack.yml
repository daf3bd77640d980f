kind: pack
requires: [core, marsh]
name: Tuesday Group
format: 1
