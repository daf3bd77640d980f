# Git ignores this folder, so players who read the repository cannot see it. Back it up yourself.
# Everything in it is secret, and shows only with --gm. Add to it with `qmr new --pack secrets`.
kind: pack
name: Secrets
format: %%format
requires: [%%pack]
secret: true
