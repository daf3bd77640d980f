kind: rule
name: Creature Types
aliases:
  - animal types
  - ecological role
keywords: [animal roles, herbivore, carnivore, quick animal, improvise an animal, prey, wildlife,
  wild animal stats, hunter, grazing herd, omnivore, generic beast, unlisted animal,
  animal archetype]
source: pages 52–53
summary: >-
  A beast's type works like a profession: Grazer runs, hides and dodges; Scavenger forages, endures
  and adapts; Predator attacks and chases.
topic: Creatures
description: |
  For a quick animal, take a [[Size]], a type, and a special ability or two.

  - **[[qualities/grazer|Grazer]]:** fleeing, hiding and dodging.
  - **[[qualities/scavenger|Scavenger]]:** finding food, withstanding harm and making do.
  - **[[qualities/predator|Predator]]:** attacks, pursuit and ferocity.

  One type is best. If it will not do, use two at lower ranks, as the [[Bear]] does, or invent a
  better one. Some monsters have a type too.
