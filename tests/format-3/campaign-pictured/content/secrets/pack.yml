kind: pack
name: Secrets
format: 1
secret: true
requires: [tuesday]
picture: plan.png
