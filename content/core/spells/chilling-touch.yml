kind: spell
name: Chilling Touch
tags: [attack]
aliases: [Chill Touch]
keywords: [ghost attack, cold, icy hand, spectral touch, ghostly grasp]
source: page 53
summary: Lets a bodiless creature do damage with what looks like a physical attack.
description: |
  An [[Incorporeal]] creature cannot hit anyone in the usual way, so it often has this instead. A
  chilling touch may also be the form that an [[Energy Drain]] takes.
