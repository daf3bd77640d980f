kind: creature
name: Eel King
secret: true
---
kind: place
annotates: Ko-Sha          # adds to another pack's entry
gm_notes: The [[Eel King]] has friends on the council.
