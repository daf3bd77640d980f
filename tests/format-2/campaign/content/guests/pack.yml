kind: pack
name: Guests
format: 1
system: openquest
