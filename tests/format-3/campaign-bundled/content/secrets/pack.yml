kind: pack
name: Secrets
format: 1
requires: [tuesday]
