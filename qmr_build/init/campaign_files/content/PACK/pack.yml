# This folder is your pack. Every other .yml file in it is an entry: start one with `qmr new`.
kind: pack
name: %%name
format: %%format
requires: [core, homebrew]   # homebrew is unofficial: everyday folk, names, tables, races and gods

# A picture in this folder, for the home page and the cover of the pack's booklet:
# picture: cover.jpg

# Changes to the book's rules, for this pack's characters:
# house_rules:
#   starting_ranks: 7
#   start_limits: false
#   max_level: 3

# Your exceptions. Commit a ruling before the character that needs it.
# rulings:
#   - entry: Marl Tussock
#     quality: Fencing
#     starts_at: Expert
#     reason: He was born with a foil in his hand.
